"""Learn themes from a sample of statements. SQL chooses the sample, and applies what is learned."""
