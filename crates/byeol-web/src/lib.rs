//! What the site in `web/` calls, as a WebAssembly module.
//!
//! A message in either direction is a line of JSON, and then any bytes that are too many for it.
//! The page reserves room, writes a call at the address, asks for the answer, and reads it there.
//! `web/src/engine/engine.js` is the other side.

mod beyond;
mod call;
mod exchange;
mod judging;
mod stars;

use std::cell::RefCell;

use call::Session;

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

// Each function below is exported under its own name, which is sound as nothing else that is
// linked into the module has that name.

#[unsafe(no_mangle)]
pub extern "C" fn byeol_reserve(length: usize) {
    MESSAGE.set(vec![0; length]);
}

#[unsafe(no_mangle)]
pub extern "C" fn byeol_address() -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| message.as_mut_ptr())
}

/// Replaces the call with its reply, and gives the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn byeol_answer() -> usize {
    let reply = SESSION.with_borrow_mut(|session| session.answer(MESSAGE.take()));
    let length = reply.len();
    MESSAGE.set(reply);
    length
}
