//! ABI version 1, frozen: a plugin with no SDK, built by the tests with `rustc` alone.
//!
//! It stands for every plugin already built. If a change to the host or the SDK breaks it, mend
//! the change, never `game.rs`. The variable `FAULT` makes it misbehave.

#[macro_use]
mod pack;
mod game;

use std::{ffi::c_void, panic, slice};

use pack::Value;

#[repr(C)]
struct Sink {
    context: *mut c_void,
    write: unsafe extern "C" fn(*mut c_void, *const u8, usize),
}

#[repr(C)]
struct Peer {
    context: *mut c_void,
    send: unsafe extern "C" fn(*mut c_void, *const u8, usize, *const Peer, *const Sink),
}

type Serve<'a> = &'a mut dyn FnMut(Value) -> Value;

unsafe extern "C" fn take_answer(context: *mut c_void, bytes: *const u8, length: usize) {
    // SAFETY: `ask` made `context` from a live value, and the host lends the bytes.
    unsafe { *context.cast::<Value>() = Value::decode(&mut slice::from_raw_parts(bytes, length)) }
}

unsafe extern "C" fn serve_use(
    context: *mut c_void,
    bytes: *const u8,
    length: usize,
    _: *const Peer,
    sink: *const Sink,
) {
    // SAFETY: `ask` made `context` from a live closure, and the host lends the rest.
    unsafe {
        let answer = (*context.cast::<Serve>())(Value::decode(&mut slice::from_raw_parts(bytes, length))).encode();
        ((*sink).write)((*sink).context, answer.as_ptr(), answer.len());
    }
}

impl Peer {
    fn ask(&self, call: Value, mut serve: Serve) -> Value {
        let (bytes, mut answer) = (call.encode(), Value::Nil);
        let caller = Peer { context: (&raw mut serve).cast(), send: serve_use };
        let sink = Sink { context: (&raw mut answer).cast(), write: take_answer };
        // SAFETY: the host lent this peer for the request, and all arguments outlive the call.
        unsafe { (self.send)(self.context, bytes.as_ptr(), bytes.len(), &caller, &sink) };
        answer
    }
}

/// `fault` is a way to go wrong, a space, and the request or action at which to do so.
fn spoil(fault: &str, request: &Value, reply: Value) -> Vec<u8> {
    let asked = if request["type"].text() == "at" { &request["action"] } else { request };
    let whole = reply.encode();
    match fault.strip_suffix(asked["type"].text()).map(str::trim) {
        Some("silence") => Vec::new(),
        Some("garbage") => vec![0xc1; 9],
        Some("half") => whole[..whole.len() / 2].to_vec(),
        Some("endless") => vec![0xdd, 0xff, 0xff, 0xff, 0xff],
        Some("deep") => [vec![0x91; 100_000], vec![0xc0]].concat(),
        Some("irrelevant") => value!({ "type": "done" }).encode(),
        Some("unknown") => value!({ "type": "from_the_future" }).encode(),
        _ => whole,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ludoteca_plugin(version: u32, bytes: *const u8, length: usize, host: &Peer, sink: &Sink) -> u32 {
    let fault = std::env::var("FAULT").unwrap_or_default();
    let spoken = if fault == "version" { 99 } else { 1 };
    if version == spoken {
        // SAFETY: the host lends the bytes for this call.
        let request = Value::decode(&mut unsafe { slice::from_raw_parts(bytes, length) });
        let reply = panic::catch_unwind(|| game::reply(&request, host))
            .unwrap_or_else(|_| value!({ "type": "failed", "message": "the host broke version 1" }));
        let reply = spoil(&fault, &request, reply);
        // SAFETY: a sink copies the bytes before it returns.
        unsafe { (sink.write)(sink.context, reply.as_ptr(), reply.len()) };
    }
    spoken
}
