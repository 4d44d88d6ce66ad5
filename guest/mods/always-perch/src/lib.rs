//! The dragon lands at every chance.
