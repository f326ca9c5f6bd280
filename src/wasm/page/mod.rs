//! What the page needs. Boards and scenes cross as plain values, so that its state is immutable and
//! has nothing to free; only a running search is an object.

mod drawing;
mod frame;
mod hunt;
mod paint;
mod queue;
mod rules;
mod scene;
mod stage;
