"""A real Caddy with the repository's Caddyfile, kept to loopback and its own authority."""

import asyncio
import os
import shutil
import ssl
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from tests.docs.pages import ROOT
from tests.support.processes import free_port
from tests.support.waiting import until

_OFFLINE = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    ocsp_stapling off
    skip_install_trust
}
"""


async def _has_certificate(port, root):
    with suppress(OSError):
        context = ssl.create_default_context(cafile=root)
        _, writer = await asyncio.open_connection("127.0.0.1", port, ssl=context)
        writer.transport.abort()
        return True


@asynccontextmanager
async def caddy(folder, node):
    """Gives the hall's address. The authority's certificate is `folder / "fullchain.pem"`."""
    program = shutil.which("caddy")
    assert program, "This test needs Caddy. Run scripts/test."
    port = free_port()
    site = (ROOT / "Caddyfile").read_text().replace("playhall:8765", urlsplit(node.url).netloc)
    (folder / "Caddyfile").write_text(_OFFLINE + site)
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    process = await asyncio.create_subprocess_exec(
        program, "run", cwd=folder, env={**os.environ, **homes, "DOMAIN": f"127.0.0.1:{port}"}
    )
    try:
        root = folder / "caddy/pki/authorities/local/root.crt"
        await until(lambda: _has_certificate(port, root))
        shutil.copy(root, folder / "fullchain.pem")
        yield f"https://127.0.0.1:{port}/"
    finally:
        process.kill()
        await process.wait()
