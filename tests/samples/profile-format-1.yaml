format: 1
name: A club's tables
units: mm
measured:
  tomb-world/sarcophagus: {height: 34}
  bheta-decima/long-gantry: {deck height: 3.1"}
readings: {ramparts: true}
