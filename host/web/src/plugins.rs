//! A plugin that is a WebAssembly module beside this one.

use ludoteca_engine::platform::EntryPoint;
use ludoteca_sdk::host::{
    Host,
    abi::wasm,
    protocol::{Reply, Request},
};
use wasm_bindgen::prelude::*;

use crate::page::surroundings;

pub struct Module {
    pub game: String,
}

impl EntryPoint for Module {
    fn send(&self, request: &Request, host: &dyn Host) -> Result<Reply, String> {
        let enter = |version, bytes: &[u8]| {
            surroundings(|page| {
                let reply = page.ask_plugin(&self.game, version, bytes);
                (page.spoken_version(), reply)
            })
        };
        ludoteca_engine::plugin::usable_reply(wasm::send(request, host, enter))
    }

    /// A site's plugins never change while it is open.
    fn build(&self) -> u128 {
        xxhash_rust::xxh3::xxh3_128(self.game.as_bytes())
    }
}

/// Answers a plugin's call.
#[wasm_bindgen]
#[allow(unsafe_code, reason = "this is the plugin boundary")]
pub fn answer_plugin(message: &[u8]) -> Vec<u8> {
    // SAFETY: a plugin runs, and so can call, only during `ask_plugin` or `tell_plugin`.
    unsafe { wasm::receive(message, |message| surroundings(|page| page.tell_plugin(message))) }
}
