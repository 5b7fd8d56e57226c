// What 300 rounds of a thousand stakes do to a launch, and to every job that reads the evening.
