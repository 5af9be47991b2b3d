shots: 基本の 3 つの弾
missiles: ミサイルを磨く
boss: ボス戦を作る
workbench: 道具箱
