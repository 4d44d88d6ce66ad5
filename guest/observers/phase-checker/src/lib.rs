//! Says which phase the dragon is in.
