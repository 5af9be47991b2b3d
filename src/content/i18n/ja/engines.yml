library: 収録ファイル
whatWasRun: 動作を確認した環境
download: "{file} をダウンロード"

unityCopy: 上のファイルをダウンロードし、2D プロジェクトの **Assets** フォルダーに入れます。
unityBullet: 弾を作ります。シーンに円のスプライトを追加し、スケールを 0.3 にして **Rigidbody 2D** を付けます。コライダーも付ける場合は、弾どうしが押し合わないように**トリガーにする**（Is Trigger）をオンにします。弾をプロジェクトウィンドウへドラッグしてプレハブにし、シーンからは削除します。
unityRing: (0, 0, 0) に空のゲームオブジェクトを作成し、**Ring Emitter** を追加します。その **Bullet Prefab** 欄にプレハブをドラッグします。
unityTurret: (0, 0, 0) に空のゲームオブジェクトを作成し、**Turret** を追加します。その **Bullet Prefab** 欄にプレハブをドラッグします。自機として適当なスプライトを (4, −2, 0) に置き、**Target** 欄へドラッグします。
unityEnemy: 敵として適当なスプライトを (6, 3, 0) に置き、**Missile Target** を追加します。
unityMissile: 右向きの画像のスプライトを (−6, −3, 0) に置き、**Homing Missile** を追加します。Rigidbody 2D やコライダーは不要です。その **Target** 欄に敵をドラッグします。
unitySpawn: 何発も撃つには、ミサイルをプレハブにします。砲台の位置と回転を指定して `Instantiate` し、できたコピーの `target` を設定します。
unityCrowd: 敵としてスプライトを (0, 2, 0)、(2, −3, 0)、(5, 1, 0) に置き、それぞれに **Missile Target** を追加します。**タグ**のメニューで `Enemy` というタグを追加してから、3 体を選び直してそのタグを付けます。
unitySeeker: 右向きの画像のスプライトを (−6, 0, 0) に置き、**Seeking Missile** を追加します。**Target** は空のままにします。索敵範囲の中で十分に曲がれるよう、**Speed** を 4、**Turn Rate** を 240 にします。

godotCopy: 上のファイルをダウンロードし、Godot 4 プロジェクトのフォルダーに入れます。
godotBullet: 弾を作ります。**Node2D** をルートとするシーンを作成し、`bullet.gd` をアタッチします。子ノードに **Sprite2D** を追加し、テクスチャを `icon.svg`、スケールを 0.1 にします。`bullet.tscn` という名前で保存します。
godotRing: メインシーンの (576, 324) に **Node2D** を追加し、`ring_emitter.gd` をアタッチします。その **Bullet Scene** 欄に `bullet.tscn` をドラッグします。1 ユニットは 40 ピクセルです。y 軸が下向きなので、リングは時計回りに並びます。
godotTurret: メインシーンの (576, 324) に **Node2D** を追加し、`turret.gd` をアタッチします。その **Bullet Scene** 欄に `bullet.tscn` をドラッグします。自機として適当な **Sprite2D** を追加し、**Target** に割り当てます。1 ユニットは 40 ピクセルです。
godotEnemy: 敵としてメインシーンの (816, 444) に **Node2D** を追加し、`missile_target.gd` をアタッチします。姿が見えるように、子ノードに **Sprite2D** を追加します。
godotMissile: (336, 204) にもうひとつ **Node2D** を追加し、右向きの **Sprite2D** を子ノードにします。`homing_missile.gd` をアタッチし、その **Target** 欄に敵を割り当てます。1 ユニットは 40 ピクセルです。
godotSpawn: 何発も撃つには、ミサイルを独立したシーンとして保存します。`instantiate()` してメインシーンに追加し、`global_transform` と `target` を設定します。
godotCrowd: 敵としてメインシーンの (576, 404)、(656, 204)、(776, 364) に **MissileTarget** ノードを追加します。姿が見えるように、それぞれの子ノードに **Sprite2D** を追加します。
godotSeeker: (336, 324) に **Node2D** を追加し、右向きの **Sprite2D** を子ノードにして、`seeking_missile.gd` をアタッチします。**Target** は空のままにします。索敵範囲の中で十分に曲がれるよう、**Speed** を 4、**Turn Rate** を 240 にします。

cppCopy: 上のファイルをダウンロードし、同じフォルダーに入れます。ヘッダーに必要なのは C++17 だけです。
cppRing: ゲームループの前に `RingEmitter` を作り、位置を渡して `Spawn` を呼びます。毎フレーム、そのフレームにかかった秒数を渡して `Update` を呼びます。
cppTurret: ゲームループの前に `Turret` を作り、位置を渡して `Spawn` を呼びます。毎フレーム、自機の位置とそのフレームにかかった秒数を渡して `Update` を呼びます。
cppEnemy: "`std::make_shared<Enemy>()` で敵を作り、その `position` を更新し続けます。"
cppMissile: "`HomingMissile` を作り、位置、進行角、敵を渡して `Spawn` を呼びます。毎フレーム、そのフレームにかかった秒数を渡して `Update` を呼びます。"
cppCrowd: 敵は `std::make_shared<Enemy>()` で作り、`Enemies` リストに入れておきます。
cppSeeker: "`speed` が 4、`turnRate` が 240 の `SeekingMissile` を作り、位置と進行角を渡して `Spawn` を呼びます。毎フレーム、リストとそのフレームにかかった秒数を渡して `Update` を呼びます。"
cppDraw: それぞれの弾を `position` の位置に描画します。この設定には、1 ユニット 40 ピクセルくらいが合います。
cppDrawMissile: "`alive` の間、`position` の位置に描画します。この設定には、1 ユニット 40 ピクセルくらいが合います。"
cppDemo: "`{lastFile}` は、以上をすべてウィンドウ上で行うサンプルです。raylib をインストールし、`g++ -std=c++17 {lastFile} -lraylib` でビルドします。"

playRing: シーンを実行します。リングが並び、ためて、はじける動きを繰り返します。インスペクターで調整してみてください。
playTurret: シーンを実行します。自機がどこへ動いても、弾が同じ速さで次々に飛んできます。
playMissile: シーンを実行します。ミサイルは弧を描いて飛び、敵の体力を 1 減らして消えます。
playSeeker: シーンを実行します。ミサイルは敵が索敵範囲に入るまで直進し、そこから曲がって命中します。

triggerName: 間違い：`OnTriggerEnter2D` でターゲットを選ぶ
triggerWhy: この書き方は短く、敵が 1 体なら動きます。しかし、このイベントが知らせるのは、いちばん近い敵ではなく、いま入ってきた敵です。敵が多いと、新しい敵が入るたびにロックオンを奪われます。また、ターゲットが倒されたとき、すでにトリガーの中にいる敵には気づけません。

subtract-unity: Unity では、組み込みの `a - b` が使えます。
subtract-godot: Godot では、組み込みの `a - b` が使えます。
subtract-cpp: このライブラリでは `a - b` とも書けます。raylib では `Vector2Subtract` です。
length-unity: Unity では、組み込みの `v.magnitude` が使えます。
length-godot: Godot では、組み込みの `v.length()` が使えます。
length-cpp: raylib では `Vector2Length` です。
normalize-unity: Unity の `v.normalized` は、長さが 0.00001 以下だと、警告なしに (0, 0) を返します。
normalize-godot: Godot の `v.normalized()` は、長さが 0 だと、警告なしに (0, 0) を返します。
normalize-cpp: raylib の `Vector2Normalize` は、長さが 0 だと、警告なしに (0, 0) を返します。
directionOf-unity: オブジェクトがいま向いている方向なら、Unity の `transform.right` で得られます。
directionOf-godot: Godot では、組み込みの `Vector2.from_angle(angle)` が使えます。
pointOnCircle-unity: Unity の回転は度で表しますが、`Mathf.Cos` と `Mathf.Sin` の引数はラジアンです。
pointOnCircle-godot: 短く書けば `center + Vector2.from_angle(angle) * radius` です。Godot は y 軸が下向きなので、角度が増えると時計回りに進みます。
bearing-unity: "`Vector2.SignedAngle(Vector2.right, to - from)` もほぼ同じですが、フォールバックがなく、0° と 180° の付近で精度が落ちます。"
bearing-godot: Godot の `(to - from).angle()` も同じですが、2 点が重なると 0 を返します。
bearing-cpp: raylib の `Vector2LineAngle` は似ていますが、角度の符号が逆です。
aimVelocity-unity: 定番の `(to - from).normalized * speed` にはフォールバックがなく、距離が 0 だと弾が止まったままになります。
aimVelocity-godot: 定番の `from.direction_to(to) * speed` にはフォールバックがなく、距離が 0 だと弾が止まったままになります。
aimVelocity-cpp: raylib の `Vector2Normalize` にはフォールバックがなく、距離が 0 だと弾が止まったままになります。
move-unity: Rigidbody 2D の `linearVelocity`（Unity 6 より前は `velocity`）を設定すれば、この処理は自動で行われます。
wrapAngle-unity: Unity の `Mathf.DeltaAngle(0f, angle)` でも同じ結果になります。
wrapAngle-godot: Godot の `wrapf(angle, -PI, PI)` も同じですが、ちょうど半周は −π になります。
wrapAngle-cpp: raylib の `Wrap(angle, -PI, PI)` も同じですが、ちょうど半周は −π になることがあります。
angleDifference-unity: Unity では、組み込みの `Mathf.DeltaAngle` が使えます。
angleDifference-godot: Godot 4.2 以降には `angle_difference` があるため、別の名前にしています。ちょうど半周のとき、Godot の関数は `from` のほうが小さければ −π を返します。
angleDifference-cpp: raylib に専用の関数はありません。いちばん近いのは `Wrap(to - from, -PI, PI)` です。
turnToward-unity: Unity の `Mathf.MoveTowardsAngle` も同じように曲がりますが、結果をラップしません。
turnToward-godot: Godot 4.2 以降には `rotate_toward` があります。ちょうど半周のときは、逆側へ曲がることがあります。
stepMissile-godot: '`steer` には `Callable(BulletMath, "steer_limited")` を渡します。'
