channels: [conda-forge, nodefaults]
dependencies: [openjdk=21, maven=3.9]
