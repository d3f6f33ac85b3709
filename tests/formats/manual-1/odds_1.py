from spearhead.odds.duel import Combatant, Duel, duel_odds, find_unit

(liberators, _), (clanrats, notes) = find_unit("Liberators"), find_unit("Clanrats")
odds = duel_odds(Duel(Combatant(liberators), Combatant(clanrats, models=6), cover=True))
print(odds.damage.mean, odds.slain.chances, odds.destroy_chance)
