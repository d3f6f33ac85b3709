"""Play, learn and study Warhammer Age of Sigmar: Spearhead."""
