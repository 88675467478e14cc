"""The analyses that a data set may list, with the names of each one's tables and figures."""

ANALYSES: dict[str, tuple[list[str], list[str]]] = {
    "table1": (["table1"], []),
    "table2": (["table2"], []),
    "table3": (["table3"], []),
    "table4": (["table4"], []),
    "table5": (["table5"], ["table5_curves", "speed"]),
    "figure1": ([], ["figure1"]),
    "figure2": ([], ["figure2"]),
    "figure3": ([], ["figure3"]),
    "figure5": (["figure5"], ["figure5"]),
    "figure6": ([], ["figure6"]),
    "figure7": ([], ["figure7"]),
    "audit": (["audit"], ["audit"]),
    "claims": (["claims"], []),
}
