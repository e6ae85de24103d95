//! What the site in `web/` calls, as two WebAssembly modules: the page's, and the judge's.
//!
//! JavaScript reserves room, writes a call at its address, calls the module's own function, and
//! reads the reply at the new address. `web/src/engine/engine.js` is that side.

// Each module leaves out the other's code.
#![cfg_attr(not(all(feature = "judge", feature = "page")), allow(dead_code))]

mod cannot_judge;
mod case_archive;
mod doubts;
mod exchange;
mod judging;
mod lessons;
mod message;
mod origin;
mod page;
mod pasted;
mod running;
mod stars;
mod unset;
mod watching;

use std::cell::RefCell;

use byeol_tutor::problem::Problem;

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static PROBLEM: RefCell<Option<Problem>> = RefCell::default();
    static JUDGING: RefCell<Option<judging::Judging>> = RefCell::default();
}

/// Replaces the call with its reply, and gives the reply's length.
fn reply_with(answer: impl FnOnce(Vec<u8>) -> Vec<u8>) -> usize {
    MESSAGE.set(answer(MESSAGE.take()));
    MESSAGE.with_borrow(Vec::len)
}

// These four are the module's only link to the system. Exporting a function under its own name is
// sound as long as nothing else that is linked has that name.

#[unsafe(no_mangle)]
pub extern "C" fn byeol_reserve(length: usize) {
    MESSAGE.set(vec![0; length]);
}

#[unsafe(no_mangle)]
pub extern "C" fn byeol_address() -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| message.as_mut_ptr())
}

#[cfg(feature = "page")]
#[unsafe(no_mangle)]
pub extern "C" fn byeol_page() -> usize {
    reply_with(|call| PROBLEM.with_borrow_mut(|open| message::reply(call, open, page::answer)))
}

#[cfg(feature = "judge")]
#[unsafe(no_mangle)]
pub extern "C" fn byeol_judge() -> usize {
    reply_with(|call| JUDGING.with_borrow_mut(|open| message::reply(call, open, judging::answer)))
}
