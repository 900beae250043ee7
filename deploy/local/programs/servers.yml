channels: [conda-forge, nodefaults]
dependencies: [nodejs=24.16.0, postgresql=18.6, temporalio-cli=1.7.0]
