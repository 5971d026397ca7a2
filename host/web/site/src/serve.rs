//! Serves the site to this computer alone.

use std::{
    fs::File,
    net::Ipv4Addr,
    path::{Component, Path, PathBuf},
    thread,
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, ResponseBox, Server};

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}): choose another with --port"))?;
    println!("Ludoteca is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let response = response_to(&request, site).unwrap_or_else(not_found);
        // Sending fails when the browser has left, which is its own affair.
        thread::spawn(|| request.respond(response).ok());
    }
    Ok(())
}

fn response_to(request: &Request, site: &Path) -> Option<ResponseBox> {
    let path = site.join(file_for(request.url())?);
    if !path.is_file() {
        return None;
    }
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let header = Header::from_bytes("Content-Type", kind.as_ref()).ok()?;
    Some(Response::from_file(File::open(path).ok()?).with_header(header).boxed())
}

fn not_found() -> ResponseBox {
    Response::from_string("Not found").with_status_code(404).boxed()
}

fn file_for(url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    stays_inside.then(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sites_own_files_are_served() {
        assert_eq!(file_for("/?from=mail"), Some("index.html".into()));
        assert_eq!(file_for("/games/race.wasm"), Some("games/race.wasm".into()));
        for url in ["/../Cargo.toml", "//Cargo.toml", "/games/../../Cargo.toml"] {
            assert_eq!(file_for(url), None, "{url}");
        }
    }
}
