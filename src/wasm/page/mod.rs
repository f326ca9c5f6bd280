//! What the page starts with. Boards and scenes cross as plain values, so that its state is immutable and
//! has nothing to free; only a running search is an object.

pub mod drawing;
mod frame;
mod paint;
mod queue;
mod rules;
pub mod scene;
pub mod stage;
