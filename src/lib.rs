#![allow(dead_code, unused_imports)]
mod board;
mod error;
mod limits;
mod rules;
mod sat;
#[cfg(test)]
mod testing;
