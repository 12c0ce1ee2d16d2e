//! Each numbered rule, with scripted dice.
