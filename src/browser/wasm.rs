//! The calls between WebAssembly and JavaScript, whose side is `web/src/engine/wasm.ts`.
//!
//! Only bytes cross, so the build needs no tool to write glue.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::Platform;
use super::engine::Engine;

// SAFETY: each function touches only the bytes that it is pointed at, and only during the call.
#[link(wasm_import_module = "browser")]
unsafe extern "C" {
    /// Fills in the message and its body, at the lengths that `handle` was given.
    fn take_message(message: *mut u8, body: *mut u8);
    fn give_outcome(outcome: *const u8, length: usize, body: *const u8, body_length: usize);
    /// Gives 1 if the task is to stop.
    fn report(text: *const u8, length: usize) -> u32;
    fn panicked(text: *const u8, length: usize);
    safe fn random() -> u64;
    safe fn now() -> f64;
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(start());
}

fn start() -> Engine {
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        // SAFETY: the text outlives the call.
        unsafe { panicked(text.as_ptr(), text.len()) }
    }));
    Engine::new(Platform {
        random: || random(),
        now: || now(),
        // SAFETY: the text outlives the call.
        report: |text| unsafe { report(text.as_ptr(), text.len()) == 1 },
    })
}

#[unsafe(no_mangle)]
extern "C" fn handle(message_length: usize, body_length: usize) {
    let (mut message, mut body) = (vec![0; message_length], vec![0; body_length]);
    // SAFETY: both have the lengths that the caller asked for.
    unsafe { take_message(message.as_mut_ptr(), body.as_mut_ptr()) };
    let (outcome, body) = ENGINE.with_borrow_mut(|engine| {
        let message = serde_json::from_slice(&message).expect("the page sends only messages");
        engine.handle(message, &body)
    });
    let outcome = serde_json::to_vec(&outcome).expect("an outcome is only words");
    // SAFETY: both outlive the call.
    unsafe { give_outcome(outcome.as_ptr(), outcome.len(), body.as_ptr(), body.len()) };
}
