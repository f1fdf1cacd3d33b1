//! Tells the page of each item that a long job has made.

use js_sys::Function;
use seabattle::Workers;
use wasm_bindgen::JsValue;

pub struct Ticker(Function);

impl Ticker {
    pub fn new(on_item: Function) -> Self {
        Self(on_item)
    }
}

impl Workers for Ticker {
    fn map<I: Send, T: Send>(
        &self,
        items: impl Iterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        items.map(work).inspect(|_| {
            // A tick that is lost only leaves the progress bar behind.
            let _ = self.0.call0(&JsValue::NULL);
        })
    }
}
