"""What a player makes of a class: choosing a loadout and tactics, and trying them out."""
