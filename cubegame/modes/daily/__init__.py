"""The daily scramble: one cube a day, one attempt that counts, medals and a streak."""
