"""Who may make a room, play with strangers, and administer the hall."""

import hmac
from dataclasses import dataclass, field

from playhall import clock
from playhall.game import Refusal
from playhall.net.addresses import Address
from playhall.room.commands import Admin, Create, Quick
from playhall.runtime.ids import digest
from playhall.token_bucket import TokenBucket


@dataclass(frozen=True, kw_only=True)
class Access:
    password: str | None = field(default=None, repr=False)
    """Needed to make a room, and never to enter one."""
    public: bool = True
    """Whether there is a list of public rooms, and quick play."""
    admin_token: str | None = field(default=None, repr=False)

    def require_for_new_room(self, command: Create | Quick, address: Address) -> None:
        if isinstance(command, Quick) and not self.public:
            raise Refusal("not_allowed", "This server has no quick play.", reason="no_public")
        if self.password and not _matches(command.password, self.password, address.wrong_passwords):
            message = "Making a room here takes the server's password."
            raise Refusal("not_allowed", message, reason="password")

    def require_for_admin(self, command: Admin, address: Address) -> None:
        if not self.admin_token:
            message = "This server was started without --admin-token."
            raise Refusal("not_allowed", message, reason="no_admin")
        if not _matches(command.token, self.admin_token, address.wrong_admin_tokens):
            raise Refusal("not_allowed", "That is not the admin token.", reason="admin_token")


def _matches(given: str | None, secret: str, wrong_tries: TokenBucket) -> bool:
    """With no tries left even the right secret is refused, or guessing could go on."""
    if not given:
        return False
    if not wrong_tries.spend(clock.now()):
        raise Refusal("rate_limited", "Too many wrong tries from your network. Wait a little.")
    # Digests are all of one length, so the time taken does not tell the secret's length either.
    if right := hmac.compare_digest(digest(given), digest(secret)):
        wrong_tries.refund()
    return right
