#![allow(dead_code, unused_imports)]
mod board;
mod error;
mod fleet;
mod limits;
mod logic;
mod puzzle;
mod rules;
mod sat;
mod game;
mod words;
mod formats;
mod screen;
mod print;
#[cfg(test)]
mod testing;
