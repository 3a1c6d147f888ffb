"""A real nginx with the manual's configuration, changed only in its ports and paths."""

import asyncio
import shutil
import socket
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from tests.docs.pages import blocks
from tests.support.processes import free_port
from tests.support.waiting import until


async def _make_certificate(folder):
    making = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"),
        *("-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"),
        *("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"),
        stderr=asyncio.subprocess.DEVNULL,
    )
    assert await making.wait() == 0


def _configuration(folder, port, nodes, patience):
    (site,) = blocks("hosting.md", "nginx")
    if len(nodes) > 1:
        site = site.replace("127.0.0.1:8765", "playhall") + blocks("scaling.md", "nginx")[0]
    for documented, node in zip(("127.0.0.1:8765", "127.0.0.1:8766"), nodes, strict=False):
        site = site.replace(documented, urlsplit(node.url).netloc)
    site = site.replace("443", f"127.0.0.1:{port}", 1).replace("/etc/ssl/example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    return f"""daemon off; master_process off; pid {folder}/pid; events {{}}
        http {{ access_log off; proxy_read_timeout {patience}s; {scratch} {site} }}"""


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def nginx(folder, *nodes, patience=60):
    """Gives the hall's address. Its certificate is `folder / "fullchain.pem"`."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "These tests need nginx. Run scripts/test."
    port = free_port()
    await _make_certificate(folder)
    (folder / "nginx.conf").write_text(_configuration(folder, port, nodes, patience))
    process = await asyncio.create_subprocess_exec(
        program, "-c", folder / "nginx.conf", "-e", "stderr"
    )
    try:
        await until(lambda: _is_listening(port))
        yield f"https://127.0.0.1:{port}/games/"
    finally:
        process.kill()
        await process.wait()
