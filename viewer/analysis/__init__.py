"""What needs both sight and movement: sight maps, and the faults and fairness of a layout."""
