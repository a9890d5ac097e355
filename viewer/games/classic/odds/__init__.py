"""The odds of the choices in a classic game, by the rules that play follows."""
