"""The referee's rules for thousands of shots at once, by sampled lines in place of proofs."""
