//! The boundary between two WebAssembly modules, which share no memory. The same messages cross it,
//! and the page copies their bytes.

use std::{cell::RefCell, ffi::c_void, ptr};

use super::{Fault, Peer, Sink, VERSION, borrow, collect, converse};
use crate::host::{
    Host,
    protocol::{Reply, Request},
};

/// Carries a message to the other module, and brings back its answer.
pub type Transport = fn(&[u8]) -> Vec<u8>;

thread_local! {
    /// Who in this module is waiting for an answer. The last hears what the other module says meanwhile.
    static WAITING: RefCell<Vec<*const Peer>> = const { RefCell::new(Vec::new()) };
}

fn while_waiting<T>(peer: *const Peer, wait: impl FnOnce() -> T) -> T {
    let depth = WAITING.with_borrow_mut(|waiting| {
        waiting.push(peer);
        waiting.len() - 1
    });
    let result = wait();
    WAITING.with_borrow_mut(|waiting| waiting.truncate(depth));
    result
}

unsafe extern "C" fn forward(
    context: *mut c_void,
    bytes: *const u8,
    length: usize,
    caller: *const Peer,
    sink: *const Sink,
) {
    // SAFETY: `other_module` made `context` from a live transport, and the sender lends the rest for this call.
    unsafe {
        let answer = while_waiting(caller, || (*context.cast::<Transport>())(borrow(bytes, length)));
        ((*sink).write)((*sink).context, answer.as_ptr(), answer.len());
    }
}

/// Lends `call` the other module as a peer, and a sink; returns what was written to the sink.
fn other_module(mut transport: Transport, call: impl FnOnce(&Peer, &Sink)) -> Vec<u8> {
    let mut answer = Vec::new();
    let peer = Peer { context: (&raw mut transport).cast(), send: forward };
    call(&peer, &Sink { context: (&raw mut answer).cast(), write: collect });
    answer
}

/// Answers a message that the other module sent while this one was waiting for it.
///
/// # Safety
/// It is called only during this module's own call to the other.
pub unsafe fn receive(message: &[u8], transport: Transport) -> Vec<u8> {
    let waiting = WAITING.with_borrow(|waiting| waiting.last().copied()).unwrap_or(ptr::null());
    // SAFETY: by the caller's promise, the call that lent this peer has not returned.
    let Some(peer) = (unsafe { waiting.as_ref() }) else { return Vec::new() };
    // SAFETY: all arguments outlive the call.
    other_module(transport, |other, sink| unsafe {
        (peer.send)(peer.context, message.as_ptr(), message.len(), other, sink)
    })
}

/// The host's side. `enter` gives the plugin a version and a request, and returns its version and its reply.
///
/// # Errors
/// If the plugin speaks another version or its reply is malformed.
pub fn send(
    request: &Request,
    host: &dyn Host,
    enter: impl FnOnce(u32, &[u8]) -> (u32, Vec<u8>),
) -> Result<Reply, Fault> {
    converse(request, host, |bytes, me, sink| {
        let (version, reply) = while_waiting(me, || enter(VERSION, bytes));
        // SAFETY: a sink takes any bytes that live through the call.
        unsafe { (sink.write)(sink.context, reply.as_ptr(), reply.len()) };
        version
    })
}

/// The plugin's side: the bodies of the exports that [`export!`](crate::export) writes.
#[cfg(target_family = "wasm")]
pub mod plugin {
    use super::{super::Entry, other_module, receive};

    #[link(wasm_import_module = "ludoteca")]
    unsafe extern "C" {
        /// Copies in the bytes whose length was last told.
        fn take(into: *mut u8);
        /// Gives the answer to the request or message in hand.
        fn reply(bytes: *const u8, length: usize);
        /// Sends a message, and tells the length of its answer.
        fn send(bytes: *const u8, length: usize) -> usize;
    }

    fn taken(length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        // SAFETY: the page writes as many bytes as it said.
        unsafe { take(bytes.as_mut_ptr()) };
        bytes
    }

    pub(in crate::host::abi) fn give(answer: &[u8]) {
        // SAFETY: the page only reads them, and at once.
        unsafe { reply(answer.as_ptr(), answer.len()) }
    }

    fn to_host(message: &[u8]) -> Vec<u8> {
        // SAFETY: the page only reads them, and at once.
        taken(unsafe { send(message.as_ptr(), message.len()) })
    }

    /// Serves a request of this length.
    ///
    /// # Safety
    /// `entry` keeps its contract, and the page holds that many bytes.
    pub unsafe fn request(entry: Entry, version: u32, length: usize) -> u32 {
        let request = taken(length);
        let mut spoken = version;
        // SAFETY: the caller's promise, and all arguments outlive the call.
        let answer = other_module(to_host, |host, sink| {
            spoken = unsafe { entry(version, request.as_ptr(), length, host, sink) }
        });
        give(&answer);
        spoken
    }

    /// Answers a message of this length.
    ///
    /// # Safety
    /// It is called only during `send`, and the page holds that many bytes.
    pub unsafe fn message(length: usize) {
        // SAFETY: the caller's promise.
        give(&unsafe { receive(&taken(length), to_host) });
    }
}
