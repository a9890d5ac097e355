format: 1
team: Raveners
keyword: Ravener
rules:
  - name: Tunnel Lurkers
    when: ploy
    does: light cover
    says: On the Tunnel it is in cover, as if from Light terrain.
  - name: Chromatospore Camouflage
    when: equipment
    lasts: true
    does: extra save
    says: With a cover save it keeps one more, which does not add to Vantage's.
  - name: Distend Dorsal Sac
    when: action
    does: no range
    who: Venomspitter
    weapons: Venom bolt
    says: Its next venom bolt has no Range.
