"""The classes that come with Playhall: a module and a drawing for each."""
