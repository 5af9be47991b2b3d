shots: 三种基本子弹
missiles: 更好的导弹
boss: 一场完整的 Boss 战
workbench: 工具箱
