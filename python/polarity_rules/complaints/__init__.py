"""What reviews complain about, for any choice of them: the marts' own SQL, on narrower inputs."""
