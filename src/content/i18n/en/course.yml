shots: The three shots
missiles: Better missiles
boss: A whole boss fight
workbench: Workbench
