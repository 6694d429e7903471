"""A real server on loopback, and an empty database in it for each test."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest

_NUMBERS = count()


def _program(name):
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default="")
    assert found, "These tests need PostgreSQL's server programs: apt-get install postgresql"
    return found


class Database:
    password = "s3cret/p@ss%zz"

    def __init__(self, port, name):
        self.port, self.name = port, name
        self.address = f"postgresql://owner@127.0.0.1:{port}/{name}"
        self.url = self.url_of("owner")

    def url_of(self, user, password=password):
        return f"postgresql://{user}:{password}@127.0.0.1:{self.port}/{self.name}"

    def run(self, *statements, user="owner"):
        """Run statements, and give the rows of the last."""
        from adbc_driver_postgresql import dbapi

        from polarity_rules.postgres.address import Address

        url = Address(self.url_of(user)).url
        with dbapi.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
            for statement in statements:
                cursor.execute(statement)
            return cursor.fetchall() if statements[-1].startswith("select") else None


@pytest.fixture(scope="session")
def server():
    # The server refuses to run as root, and no other user may enter pytest's own folder.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            command = [_program(program), "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(Database.password)
        if user:
            for path in (folder, f"{folder}/password"):
                shutil.chown(path, user)
        run(
            "initdb",
            "-U",
            "owner",
            "--pwfile=password",
            "-A",
            "md5",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        )
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        settings = f"-h 127.0.0.1 -p {port} -k '' -c fsync=off -c timezone=Asia/Tokyo"
        run("pg_ctl", "start", "--wait", "--log", "log", "-o", settings)
        try:
            first = Database(port, "postgres")
            first.run(f"create user analyst password '{Database.password}'")
            yield first
        finally:
            run("pg_ctl", "stop", "--mode", "immediate")


@pytest.fixture
def postgres(server):
    name = f"shop{next(_NUMBERS)}"
    server.run(f"create database {name}")
    return Database(server.port, name)
