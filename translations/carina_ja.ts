<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>carina::ui::AccuracyView</name>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Drop data on a float model to quantize it. For an integer model, drop data and then choose Data → Compare With the Float Model.</source>
        <translation>浮動小数点モデルにデータをドロップすると量子化します。整数モデルでは、データをドロップしてから「データ → 浮動小数点モデルと比較」を選んでください。</translation>
    </message>
    <message>
        <source>Blame for the error</source>
        <translation>誤差への寄与</translation>
    </message>
    <message>
        <source>Each operator alone</source>
        <translation>演算子単独</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>Saturated values</source>
        <translation>飽和した値</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>パーセント</translation>
    </message>
    <message>
        <source>Signal over error, dB</source>
        <translation>信号対誤差比 (dB)</translation>
    </message>
    <message>
        <source>Most to blame</source>
        <translation>最大の原因</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>寄与</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>飽和</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardActions</name>
    <message>
        <source>&amp;Board</source>
        <translation>ボード(&amp;B)</translation>
    </message>
    <message>
        <source>Write Board &amp;Tests…</source>
        <translation>ボードテストを書き出す(&amp;T)…</translation>
    </message>
    <message>
        <source>Read Board &amp;Log…</source>
        <translation>ボードのログを読む(&amp;L)…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Board Tests</source>
        <translation>ボードテストのフォルダーを選択</translation>
    </message>
    <message>
        <source>Cannot write the board tests: %1</source>
        <translation>ボードテストを書き出せません: %1</translation>
    </message>
    <message>
        <source>Saved %1 tests for the %2 in %3. board_test_notes.md says how to run them.</source>
        <translation>%2 用のテスト %1 件を %3 に保存しました。実行方法は board_test_notes.md にあります。</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>Writing the board tests</source>
        <translation>ボードテストを書き出し中</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardEditor</name>
    <message>
        <source>Edit Board</source>
        <translation>ボードの編集</translation>
    </message>
    <message>
        <source>Save as Your Own Board</source>
        <translation>独自のボードとして保存</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>出典: %1</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>マイボード</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>マイ %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation>NPU クロック</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU clock</source>
        <translation>CPU クロック</translation>
    </message>
    <message>
        <source>SRAM for a model</source>
        <translation>モデル用 SRAM</translation>
    </message>
    <message>
        <source>Flash for a model</source>
        <translation>モデル用フラッシュ</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>メモリモード</translation>
    </message>
    <message>
        <source>Memory behind the NPU&apos;s two ports</source>
        <translation>NPU の 2 つのポートに接続されたメモリ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Clock scale</source>
        <translation>クロック比</translation>
    </message>
    <message>
        <source>Burst, in bytes</source>
        <translation>バースト (バイト)</translation>
    </message>
    <message>
        <source>Read latency, in cycles</source>
        <translation>読み出しレイテンシ (サイクル)</translation>
    </message>
    <message>
        <source>Write latency, in cycles</source>
        <translation>書き込みレイテンシ (サイクル)</translation>
    </message>
    <message>
        <source>Reads in flight</source>
        <translation>同時読み出し数</translation>
    </message>
    <message>
        <source>Peak bandwidth</source>
        <translation>ピーク帯域幅</translation>
    </message>
    <message>
        <source>Port %1: %2</source>
        <translation>ポート %1: %2</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>ボードの削除</translation>
    </message>
    <message>
        <source>Delete the board “%1”?</source>
        <translation>ボード「%1」を削除しますか?</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>ポート %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardLogDialog</name>
    <message>
        <source>The board&apos;s output</source>
        <translation>ボードの出力</translation>
    </message>
    <message>
        <source>The self-test&apos;s result</source>
        <translation>セルフテストの結果</translation>
    </message>
    <message>
        <source>Read Board Log</source>
        <translation>ボードのログを読む</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Run the firmware bundle&apos;s self-test on your board. Then paste what the board printed here, or open a file that holds it.</source>
        <translation>ファームウェアバンドルのセルフテストをボードで実行し、その出力をここに貼り付けるか、出力を保存したファイルを開いてください。</translation>
    </message>
    <message>
        <source>Open a Board Log</source>
        <translation>ボードのログを開く</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt);;All files (*)</source>
        <translation>ログ (*.log *.txt);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardsView</name>
    <message>
        <source>The model on every board</source>
        <translation>各ボードでのモデル</translation>
    </message>
    <message>
        <source>The boards appear here once the inputs have their sizes.</source>
        <translation>入力サイズを指定すると、ここにボードが表示されます。</translation>
    </message>
    <message>
        <source>Compiling for every board…</source>
        <translation>すべてのボード向けにコンパイル中…</translation>
    </message>
    <message>
        <source>The search did not finish.</source>
        <translation>探索は完了しませんでした。</translation>
    </message>
    <message>
        <source>As int8 it would fit %1 of %2 boards. Click one to choose it.</source>
        <translation>int8 なら %2 種のボードのうち %1 種に収まります。クリックして選択します。</translation>
    </message>
    <message>
        <source>It fits %1 of %2 boards. Click one to choose it.</source>
        <translation>%2 種のボードのうち %1 種に収まります。クリックして選択します。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>コンパイル不可</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>推定時間</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>CPU 上</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
</context>
<context>
    <name>carina::ui::Breadcrumb</name>
    <message>
        <source>Subgraph</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>Go to another subgraph</source>
        <translation>別のサブグラフへ移動</translation>
    </message>
    <message>
        <source>Operators: %1</source>
        <translation>オペレーター: %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::CommandsView</name>
    <message>
        <source>Filter commands</source>
        <translation>コマンドを絞り込む</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command details</source>
        <translation>コマンドの詳細</translation>
    </message>
    <message>
        <source>The NPU&apos;s commands appear here once the model is compiled.</source>
        <translation>モデルをコンパイルすると、NPU のコマンドがここに表示されます。</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation>このモデルには NPU で実行される部分がありません。</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an %1.</source>
        <translation>Carina は %1 のコマンドをデコードできません。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>律速要因</translation>
    </message>
    <message>
        <source>Choose a command to see its fields and its register writes.</source>
        <translation>コマンドを選ぶと、フィールドとレジスタ書き込みが表示されます。</translation>
    </message>
    <message>
        <source>Register writes</source>
        <translation>レジスタ書き込み</translation>
    </message>
</context>
<context>
    <name>carina::ui::CompareView</name>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Only changes</source>
        <translation>変更のみ</translation>
    </message>
    <message>
        <source>Compared totals</source>
        <translation>合計の比較</translation>
    </message>
    <message>
        <source>Compared operators</source>
        <translation>オペレーターの比較</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Change a setting to see here what it changes, or choose another model to compare with.</source>
        <translation>設定を変更すると、その影響がここに表示されます。比較する別のモデルを選ぶこともできます。</translation>
    </message>
    <message>
        <source>The compile before</source>
        <translation>前回のコンパイル</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>The totals and the settings are the same.</source>
        <translation>合計と設定は同じです。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>How much the SRAM, the flash and the time may grow</source>
        <translation>SRAM、フラッシュ、時間の増加の許容値</translation>
    </message>
    <message>
        <source>May grow freely</source>
        <translation>増加の制限なし</translation>
    </message>
    <message>
        <source>May grow by</source>
        <translation>増加の許容値</translation>
    </message>
    <message>
        <source>The SRAM, the flash and the time are within the tolerance.</source>
        <translation>SRAM、フラッシュ、時間は許容値以内です。</translation>
    </message>
</context>
<context>
    <name>carina::ui::CyclesView</name>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation>律速要因: %1</translation>
    </message>
    <message>
        <source>NPU cycles by operator</source>
        <translation>オペレーター別 NPU サイクル</translation>
    </message>
    <message>
        <source>NPU cycles by command</source>
        <translation>コマンド別 NPU サイクル</translation>
    </message>
    <message>
        <source>CPU cycles by operator</source>
        <translation>オペレーター別 CPU サイクル</translation>
    </message>
    <message>
        <source>MACs by operator</source>
        <translation>オペレーター別 MAC 数</translation>
    </message>
    <message>
        <source>Carina cannot estimate cycles for an %1.</source>
        <translation>Carina は %1 のサイクル数を推定できません。</translation>
    </message>
    <message>
        <source>These operators have no multiply-accumulates.</source>
        <translation>これらのオペレーターには積和演算がありません。</translation>
    </message>
    <message>
        <source>Commands that take time, in order</source>
        <translation>時間のかかるコマンド (実行順)</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>律速要因</translation>
    </message>
    <message>
        <source>%1 multiply-accumulates</source>
        <translation>積和演算 %1 回</translation>
    </message>
    <message>
        <source>Roughly %1 cycles, or %2 on the %3: good for ranking, not for timing</source>
        <translation>約 %1 サイクル、%3 で %2 (順位付けの目安で、正確な時間ではありません)</translation>
    </message>
    <message>
        <source>An estimated %1 cycles, or %2 at %3 MHz</source>
        <translation>推定 %1 サイクル、%3 MHz で %2</translation>
    </message>
    <message>
        <source>Cycles and MACs appear here once the inputs have sizes.</source>
        <translation>入力のサイズが決まると、ここにサイクルと MAC が表示されます。</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataActions</name>
    <message>
        <source>&amp;Data</source>
        <translation>データ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run on Data…</source>
        <translation>データで実行(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Quantize…</source>
        <translation>量子化(&amp;Q)…</translation>
    </message>
    <message>
        <source>Compare With the &amp;Float Model…</source>
        <translation>浮動小数点モデルと比較(&amp;F)…</translation>
    </message>
    <message>
        <source>The Float Model</source>
        <translation>浮動小数点モデル</translation>
    </message>
    <message>
        <source>%1 is data. Open a model first, and then drop the data on it.</source>
        <translation>%1 はデータです。先にモデルを開いてから、データをドロップしてください。</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataDialog</name>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Activations in int16</source>
        <translation>int16 の活性値</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Run on Data</source>
        <translation>データで実行</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>スケーリング</translation>
    </message>
    <message>
        <source>Pixels from -1 to 1</source>
        <translation>画素を -1～1 に</translation>
    </message>
    <message>
        <source>Pixels from 0 to 1</source>
        <translation>画素を 0～1 に</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>As for ImageNet in PyTorch</source>
        <translation>PyTorch の ImageNet と同じ</translation>
    </message>
    <message>
        <source>Choose a usual one</source>
        <translation>よく使う設定を選択</translation>
    </message>
    <message>
        <source>Scale the data as it was scaled for training. The input is (value - mean) / deviation, and pixels run from 0 to 255.</source>
        <translation>学習時と同じようにデータをスケーリングしてください。入力は (値 - 平均) / 標準偏差で、画素は 0～255 です。</translation>
    </message>
    <message>
        <source>Each sample&apos;s class</source>
        <translation>各サンプルのクラス</translation>
    </message>
    <message>
        <source>Names of the classes</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Choose a file or a folder of data.</source>
        <translation>データのファイルまたはフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Optional: a text file, one on each line</source>
        <translation>任意: 1 行に 1 つずつ書いたテキストファイル</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataView</name>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Top classes</source>
        <translation>上位クラス</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Drop a picture, a folder of pictures, a .npy or a .npz to run the model on it.</source>
        <translation>画像、画像のフォルダー、.npy、.npz をドロップすると、そのデータでモデルを実行します。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Top class</source>
        <translation>最上位クラス</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>From %1 (dark) to %2 (bright): %3</source>
        <translation>%1（暗）から %2（明）: %3</translation>
    </message>
</context>
<context>
    <name>carina::ui::Document</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 を開けません: %2</translation>
    </message>
    <message>
        <source>the sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Decoding the commands</source>
        <translation>コマンドをデコード中</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>コンパイル中</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>Cannot verify: %1</source>
        <translation>検証できません: %1</translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation>提案を測定中</translation>
    </message>
    <message>
        <source>Cannot measure the advice: %1</source>
        <translation>提案を測定できません: %1</translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation>トレードオフを探索中</translation>
    </message>
    <message>
        <source>Cannot find the trade-off: %1</source>
        <translation>トレードオフを求められません: %1</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Cannot compare: %1</source>
        <translation>比較できません: %1</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>データを読み込み中</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>モデルを実行中</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>精度を測定中</translation>
    </message>
    <message>
        <source>Quantizing</source>
        <translation>量子化中</translation>
    </message>
    <message>
        <source>A tab cannot be opened again. %1</source>
        <translation>タブを開き直せません。%1</translation>
    </message>
    <message>
        <source>Cannot save: %1</source>
        <translation>保存できません: %1</translation>
    </message>
    <message>
        <source>Trying every board</source>
        <translation>すべてのボードを試行中</translation>
    </message>
    <message>
        <source>Cannot try the boards: %1</source>
        <translation>ボードを試せません: %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::DocumentView</name>
    <message>
        <source>subgraph %1</source>
        <translation>サブグラフ %1</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>表示内容</translation>
    </message>
</context>
<context>
    <name>carina::ui::Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Compiled Model…</source>
        <translation>コンパイル済みモデル(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Firmware Bundle…</source>
        <translation>ファームウェア一式(&amp;F)…</translation>
    </message>
    <message>
        <source>Report as &amp;HTML…</source>
        <translation>HTML レポート(&amp;H)…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Report as &amp;PDF…</source>
        <translation>PDF レポート(&amp;P)…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Report as &amp;JSON…</source>
        <translation>JSON レポート(&amp;J)…</translation>
    </message>
    <message>
        <source>JSON document (*.json)</source>
        <translation>JSON 文書 (*.json)</translation>
    </message>
    <message>
        <source>&amp;Operators as CSV…</source>
        <translation>オペレーターの CSV(&amp;O)…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表 (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Tensors as CSV…</source>
        <translation>テンソルの CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Graph as Picture…</source>
        <translation>グラフの画像(&amp;G)…</translation>
    </message>
    <message>
        <source>Export the Compiled Model</source>
        <translation>コンパイル済みモデルのエクスポート</translation>
    </message>
    <message>
        <source>C array (*.cc *.c *.h)</source>
        <translation>C 配列 (*.cc *.c *.h)</translation>
    </message>
    <message>
        <source>Choose a Folder for the Firmware Bundle</source>
        <translation>ファームウェア一式の保存先フォルダーを選択</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>レポートのエクスポート</translation>
    </message>
    <message>
        <source>Export the Graph</source>
        <translation>グラフのエクスポート</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 図 (*.svg)</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>モデルのエクスポート</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Cannot export: %1</source>
        <translation>エクスポートできません: %1</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>%1 を %2 に保存しました</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>Copy of the Opened &amp;Model…</source>
        <translation>開いているモデルのコピー(&amp;M)…</translation>
    </message>
    <message>
        <source>Was this file compiled for the memory mode %1?</source>
        <translation>このファイルはメモリモード %1 向けにコンパイルされたものですか?</translation>
    </message>
    <message>
        <source>The file does not say. If it was not, cancel, and choose its mode in the toolbar.</source>
        <translation>ファイルには記録されていません。違う場合はキャンセルし、ツールバーでモードを選んでください。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 を使う</translation>
    </message>
    <message>
        <source>Export this model all the same?</source>
        <translation>それでもこのモデルをエクスポートしますか?</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>それでもエクスポート</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>carina::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>指摘事項</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>指摘の詳細</translation>
    </message>
    <message>
        <source>Nothing wrong was found in this model.</source>
        <translation>このモデルに問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Save Outputs…</source>
        <translation>出力を保存…</translation>
    </message>
    <message>
        <source>Apply and Save As…</source>
        <translation>適用して別名で保存…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Simulated outputs</source>
        <translation>シミュレーションの出力</translation>
    </message>
    <message>
        <source>Save Outputs</source>
        <translation>出力の保存</translation>
    </message>
    <message>
        <source>Saved the outputs in %1.</source>
        <translation>出力を %1 に保存しました。</translation>
    </message>
    <message>
        <source>At the peak</source>
        <translation>ピーク時</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まります</translation>
    </message>
    <message>
        <source>SRAM and time</source>
        <translation>SRAM と時間</translation>
    </message>
    <message>
        <source>Give the size that the application will use.</source>
        <translation>アプリケーションで使うサイズを指定してください。</translation>
    </message>
    <message>
        <source>Set Input Sizes…</source>
        <translation>入力サイズを設定…</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPage</name>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>種類で色分け</translation>
    </message>
    <message>
        <source>Colour by placement</source>
        <translation>配置で色分け</translation>
    </message>
    <message>
        <source>Colour by cycles</source>
        <translation>サイクルで色分け</translation>
    </message>
    <message>
        <source>Colour by MACs</source>
        <translation>MAC 数で色分け</translation>
    </message>
    <message>
        <source>Colour by constants</source>
        <translation>定数で色分け</translation>
    </message>
    <message>
        <source>Colour by activations</source>
        <translation>アクティベーションで色分け</translation>
    </message>
    <message>
        <source>NPU cycles, estimated</source>
        <translation>NPU サイクル (推定)</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>of constants</source>
        <translation>の定数</translation>
    </message>
    <message>
        <source>read and written</source>
        <translation>の読み書き</translation>
    </message>
    <message>
        <source>Colour by blame for error</source>
        <translation>誤差への寄与で色分け</translation>
    </message>
    <message>
        <source>of the error</source>
        <translation>（誤差に占める割合）</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPanel</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>グラフを配置しています…</translation>
    </message>
    <message>
        <source>This subgraph is empty.</source>
        <translation>このサブグラフは空です。</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折りたたみ</translation>
    </message>
    <message>
        <source>Double-click to unfold. Backspace folds it again.</source>
        <translation>ダブルクリックで展開、Backspace で再び折りたたみます。</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphTools</name>
    <message>
        <source>Left to Right</source>
        <translation>左から右へ</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>等倍</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>ウィンドウに合わせる</translation>
    </message>
    <message>
        <source>Fold Nothing</source>
        <translation>折りたたまない</translation>
    </message>
    <message>
        <source>Fold Repeated Blocks</source>
        <translation>繰り返しブロックを折りたたむ</translation>
    </message>
    <message>
        <source>Fold by Name Scope</source>
        <translation>名前スコープで折りたたむ</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>折りたたみ</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
</context>
<context>
    <name>carina::ui::HistogramPlot</name>
    <message>
        <source>Histogram of the values</source>
        <translation>値のヒストグラム</translation>
    </message>
    <message>
        <source>Mean %1, σ %2, %3 zero</source>
        <translation>平均 %1、σ %2、ゼロ %3</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 ～ %2: %3</translation>
    </message>
</context>
<context>
    <name>carina::ui::InputSizesDialog</name>
    <message>
        <source>Input Sizes</source>
        <translation>入力サイズ</translation>
    </message>
    <message>
        <source>The model leaves these sizes open, and the NPU needs fixed ones. An image is batch × height × width × channels.</source>
        <translation>モデルではこれらのサイズが未定ですが、NPU には固定のサイズが必要です。画像は バッチ × 高さ × 幅 × チャネル です。</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>%2 の軸 %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::Inspector</name>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>以降は表示されません。</translation>
    </message>
</context>
<context>
    <name>carina::ui::Language</name>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
</context>
<context>
    <name>carina::ui::Link</name>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
</context>
<context>
    <name>carina::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open in a New &amp;Tab…</source>
        <translation>新しいタブで開く(&amp;T)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>サンプルを開く(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Use a Vela Con&amp;figuration…</source>
        <translation>Vela の設定ファイルを使う(&amp;F)…</translation>
    </message>
    <message>
        <source>Use a Vela Configuration</source>
        <translation>Vela の設定ファイルを使う</translation>
    </message>
    <message>
        <source>Configurations (*.ini);;All files (*)</source>
        <translation>設定ファイル (*.ini);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Edit &amp;Board…</source>
        <translation>ボードを編集(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>検索(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;Graph</source>
        <translation>グラフへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Model Properties</source>
        <translation>モデルのプロパティ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Model</source>
        <translation>次のモデル(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Model</source>
        <translation>前のモデル(&amp;V)</translation>
    </message>
    <message>
        <source>G&amp;raph</source>
        <translation>グラフ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Carina next starts.</source>
        <translation>言語は Carina の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Carina</source>
        <translation>Carina について(&amp;A)</translation>
    </message>
    <message>
        <source>Cycles are estimates. Compiled models are checked by simulation, not on silicon.</source>
        <translation>サイクル数は推定値です。コンパイル済みモデルの確認はシミュレーションによるもので、実機では行っていません。</translation>
    </message>
    <message>
        <source>This program uses Qt and QCustomPlot, and is therefore under the GNU General Public License, version 3.</source>
        <translation>このプログラムは Qt と QCustomPlot を使用しているため、GNU General Public License バージョン 3 が適用されます。</translation>
    </message>
    <message>
        <source>About Carina</source>
        <translation>Carina について</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Set It Aside</source>
        <translation>退避する</translation>
    </message>
    <message>
        <source>The file cannot be renamed.</source>
        <translation>ファイル名を変更できません。</translation>
    </message>
    <message>
        <source>The old settings are now in %1.</source>
        <translation>以前の設定は %1 に移しました。</translation>
    </message>
    <message>
        <source>A viewer for TFLite, TOSA, ExecuTorch and Circle models, and a compiler for the Arm Ethos-U55, U65 and U85.</source>
        <translation>TFLite、TOSA、ExecuTorch、Circle モデルのビューアーであり、Arm Ethos-U55、U65、U85 向けのコンパイラーです。</translation>
    </message>
    <message>
        <source>Drop one file of data at a time, or the folder that holds the pictures.</source>
        <translation>データファイルは 1 つずつ、または画像の入ったフォルダーをドロップしてください。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>From a &amp;Float Model to a Board</source>
        <translation>浮動小数点モデルからボードまで(&amp;F)</translation>
    </message>
    <message>
        <source>The &amp;Window and Its Keys</source>
        <translation>ウィンドウとキー操作(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
</context>
<context>
    <name>carina::ui::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
</context>
<context>
    <name>carina::ui::MemoryView</name>
    <message>
        <source>Rolling buffer</source>
        <translation>リングバッファー</translation>
    </message>
    <message>
        <source>Staged weights</source>
        <translation>先読みした重み</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>メモリマップ</translation>
    </message>
    <message>
        <source>Nothing is held in this memory.</source>
        <translation>このメモリには何も置かれていません。</translation>
    </message>
    <message>
        <source>NPU cache</source>
        <translation>NPU キャッシュ</translation>
    </message>
    <message>
        <source>Compiled arena</source>
        <translation>コンパイル後のアリーナ</translation>
    </message>
    <message>
        <source>Without the NPU</source>
        <translation>NPU なし</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Step: an NPU operation or a CPU operator</source>
        <translation>ステップ: NPU 演算または CPU オペレーター</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation>ピーク時に使用中</translation>
    </message>
    <message>
        <source>Live at step %1</source>
        <translation>ステップ %1 で使用中</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>%1 planned; %2 live in %3</source>
        <translation>計画 %1、%3 で %2 使用中</translation>
    </message>
    <message>
        <source>%1: %2 at offset %3</source>
        <translation>%1: %2、オフセット %3</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>開始: %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>終了: %1</translation>
    </message>
    <message>
        <source>%1 of it pads channels to a multiple of 16</source>
        <translation>うち %1 はチャネル数を 16 の倍数にするパディングです</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>%1, rows %2 to %3 of %4</source>
        <translation>%1、全 %4 行中 %2 ～ %3 行</translation>
    </message>
    <message>
        <source>The memory map appears here once the inputs have sizes.</source>
        <translation>入力のサイズが決まると、ここにメモリマップが表示されます。</translation>
    </message>
    <message>
        <source>Limit for these buffers: %1</source>
        <translation>これらのバッファーの上限: %1</translation>
    </message>
    <message>
        <source>%1 planned: %2 live at the peak, and %3 of gaps. The peak is in %4</source>
        <translation>計画 %1: ピーク時に %2 が使用中、すき間が %3。ピークは %4</translation>
    </message>
    <message>
        <source>%1 live at the peak, in %2</source>
        <translation>ピーク時に %1 が使用中 (%2)</translation>
    </message>
    <message>
        <source>%1, row %2 of %3</source>
        <translation>%1、行 %2 / %3</translation>
    </message>
    <message>
        <source>Work buffer</source>
        <translation>作業バッファー</translation>
    </message>
    <message>
        <source>Arena in float</source>
        <translation>浮動小数点のアリーナ</translation>
    </message>
</context>
<context>
    <name>carina::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelActions</name>
    <message>
        <source>&amp;Compile</source>
        <translation>コンパイル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compile Now</source>
        <translation>今すぐコンパイル(&amp;C)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>キャンセル(&amp;N)</translation>
    </message>
    <message>
        <source>Compile on Every Chan&amp;ge</source>
        <translation>変更のたびにコンパイル(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;End the Model Here…</source>
        <translation>モデルをここで終える(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Strip Float Edges…</source>
        <translation>入出力の float 変換を除去(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Pin to the CPU</source>
        <translation>CPU に固定(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>固定をすべて解除(&amp;U)</translation>
    </message>
    <message>
        <source>Verify with Your &amp;Inputs…</source>
        <translation>独自の入力で検証(&amp;I)…</translation>
    </message>
    <message>
        <source>Verify Against the &amp;Original…</source>
        <translation>元のモデルと照合(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Result in a New Tab</source>
        <translation>結果を新しいタブで開く(&amp;R)</translation>
    </message>
    <message>
        <source>Data for %1 (%2)</source>
        <translation>%1 (%2) のデータ</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>The Model That This File Was Compiled From</source>
        <translation>このファイルのコンパイル元のモデル</translation>
    </message>
    <message>
        <source>Input Si&amp;zes…</source>
        <translation>入力サイズ(&amp;Z)…</translation>
    </message>
    <message>
        <source>Try on Every &amp;Board</source>
        <translation>すべてのボードで試す(&amp;B)</translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelSheet</name>
    <message>
        <source>subgraph %1</source>
        <translation>サブグラフ %1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>ファイルサイズ</translation>
    </message>
    <message>
        <source>Compiled for</source>
        <translation>コンパイル対象</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>It checks a delegate&apos;s accuracy, and is no part of inference.</source>
        <translation>デリゲートの精度を確認するもので、推論には含まれません。</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>operators: %1</source>
        <translation>オペレーター: %1</translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation>シグネチャ %1</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>添付ファイル</translation>
    </message>
    <message>
        <source>depend on the input&apos;s size</source>
        <translation>入力のサイズによる</translation>
    </message>
    <message>
        <source>In float, on the CPU</source>
        <translation>浮動小数点（CPU 上）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>NPU cycles</source>
        <translation>NPU サイクル</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1（推定）</translation>
    </message>
</context>
<context>
    <name>carina::ui::NoticeBar</name>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>carina::ui::OperatorSheet</name>
    <message>
        <source>%1 operators</source>
        <translation>オペレーター %1 個</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>NPU command</source>
        <translation>NPU コマンド</translation>
    </message>
    <message>
        <source>An estimated %1 cycles: %2, or %3 of the NPU&apos;s time.</source>
        <translation>推定 %1 サイクル: %2、NPU 時間の %3 です。</translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation>律速要因: %1</translation>
    </message>
    <message>
        <source>Runs on the CPU</source>
        <translation>CPU で実行</translation>
    </message>
    <message>
        <source>Roughly %1 CPU cycles, or %2.</source>
        <translation>CPU で約 %1 サイクル (%2) です。</translation>
    </message>
    <message>
        <source>Folded away</source>
        <translation>最適化で除去</translation>
    </message>
    <message>
        <source>Nothing of it is left to run.</source>
        <translation>実行する処理は残っていません。</translation>
    </message>
    <message>
        <source>Runs on the NPU</source>
        <translation>NPU で実行</translation>
    </message>
    <message>
        <source>It takes no cycles of its own.</source>
        <translation>単独ではサイクルを消費しません。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し先</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Intermediates</source>
        <translation>中間テンソル</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>処理量</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>アクティベーション</translation>
    </message>
    <message>
        <source>Runtimes, at operator version %1</source>
        <translation>ランタイム (オペレーターのバージョン %1)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (既定)</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>以降は表示されません。</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
</context>
<context>
    <name>carina::ui::OptionsMenu</name>
    <message>
        <source>Op&amp;tions</source>
        <translation>オプション(&amp;T)</translation>
    </message>
    <message>
        <source>Maximum &amp;Block Dependency</source>
        <translation>最大ブロック依存(&amp;B)</translation>
    </message>
    <message>
        <source>Tensor &amp;Alignment</source>
        <translation>テンソルのアライメント(&amp;A)</translation>
    </message>
    <message>
        <source>0: operations never overlap</source>
        <translation>0: 演算を重ねない</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (既定)</translation>
    </message>
    <message>
        <source>&amp;Raw Format, for ExecuTorch</source>
        <translation>ExecuTorch 用の raw 形式(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Optimisations</source>
        <translation>最適化(&amp;O)</translation>
    </message>
    <message>
        <source>Require Every Operator on the &amp;NPU</source>
        <translation>すべての演算子を NPU で実行することを必須にする(&amp;N)</translation>
    </message>
    <message>
        <source>No Runtime: Call the &amp;Driver Directly</source>
        <translation>ランタイムなし: ドライバーを直接呼び出す(&amp;D)</translation>
    </message>
</context>
<context>
    <name>carina::ui::OutlineView</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>Operators and tensors</source>
        <translation>オペレーターとテンソル</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Search by name, type or #index</source>
        <translation>名前、型、#番号で検索</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>アクティベーション</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>アクティベーション</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Operators (%1)</source>
        <translation>オペレーター (%1)</translation>
    </message>
    <message>
        <source>Tensors (%1)</source>
        <translation>テンソル (%1)</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>保存された形状</translation>
    </message>
    <message>
        <source>NPU operations</source>
        <translation>NPU の演算</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>NPU (%1)</source>
        <translation>NPU (%1)</translation>
    </message>
</context>
<context>
    <name>carina::ui::Panels</name>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘事項</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>トレードオフ</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Operators and Tensors</source>
        <translation>オペレーターとテンソル</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>指摘事項 (%1)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lock in Place</source>
        <translation>位置を固定(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset the Arrangement</source>
        <translation>配置をリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>ボード</translation>
    </message>
</context>
<context>
    <name>carina::ui::PdfReport</name>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>%1 more rows are in the JSON report.</source>
        <translation>残りの %1 行は JSON レポートにあります。</translation>
    </message>
    <message>
        <source>Carina %1. Cycles are estimates.</source>
        <translation>Carina %1。サイクル数は推定値です。</translation>
    </message>
    <message>
        <source>The same compile</source>
        <translation>同じコンパイルのコマンド</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>所見</translation>
    </message>
</context>
<context>
    <name>carina::ui::Plot</name>
    <message>
        <source>Show All</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Export Plot as Picture…</source>
        <translation>プロットを画像としてエクスポート…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>プロットのエクスポート</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
</context>
<context>
    <name>carina::ui::PreferenceFile</name>
    <message>
        <source>The settings in %1 cannot be used. %2 The file is left as it is, so changes are not remembered.</source>
        <translation>%1 の設定は使用できません。%2 ファイルはそのまま残すため、変更は保存されません。</translation>
    </message>
</context>
<context>
    <name>carina::ui::ProjectActions</name>
    <message>
        <source>Save &amp;Project</source>
        <translation>プロジェクトを保存(&amp;P)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>名前を付けてプロジェクトを保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand Line</source>
        <translation>コマンドラインとしてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>プロジェクトの保存</translation>
    </message>
    <message>
        <source>Carina project (*.carina)</source>
        <translation>Carina プロジェクト (*.carina)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>A command needs a file, and this model is not saved yet.</source>
        <translation>コマンドにはファイルが必要ですが、このモデルはまだ保存されていません。</translation>
    </message>
    <message>
        <source>No file describes this target, so a command needs a project.</source>
        <translation>このターゲットを記述するファイルがないため、コマンドにはプロジェクトが必要です。</translation>
    </message>
    <message>
        <source>Save Project…</source>
        <translation>プロジェクトを保存…</translation>
    </message>
</context>
<context>
    <name>carina::ui::QuantizationView</name>
    <message>
        <source>Quantized tensors</source>
        <translation>量子化テンソル</translation>
    </message>
    <message>
        <source>Form of the values</source>
        <translation>値の形式</translation>
    </message>
    <message>
        <source>Scale of each channel</source>
        <translation>チャネルごとのスケール</translation>
    </message>
    <message>
        <source>Real range of each operator&apos;s output</source>
        <translation>各オペレーター出力の実数範囲</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>格納値</translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation>逆量子化値</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Channel %1: %2</source>
        <translation>チャネル %1: %2</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>実数範囲</translation>
    </message>
    <message>
        <source>%1
%2 to %3</source>
        <translation>%1
%2 ～ %3</translation>
    </message>
    <message>
        <source>No activation is quantized. Select an operator to see how its weights are spread.</source>
        <translation>量子化されたアクティベーションはありません。オペレーターを選ぶと、重みの分布が表示されます。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ点</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 の値</translation>
    </message>
    <message>
        <source>What each operator&apos;s output can hold. Select weights to see their values.</source>
        <translation>各オペレーターの出力が表せる範囲です。重みを選ぶと値が表示されます。</translation>
    </message>
    <message>
        <source>TOSA keeps its scales in RESCALE operators, and none on tensors. Select an operator to see how its weights are spread.</source>
        <translation>TOSA はスケールをテンソルではなく RESCALE オペレーターに持ちます。オペレーターを選ぶと、重みの分布が表示されます。</translation>
    </message>
</context>
<context>
    <name>carina::ui::SizeEdit</name>
    <message>
        <source>no limit</source>
        <translation>制限なし</translation>
    </message>
</context>
<context>
    <name>carina::ui::Table</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Export Table as CSV…</source>
        <translation>表を CSV としてエクスポート…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>表のエクスポート</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表 (*.csv)</translation>
    </message>
</context>
<context>
    <name>carina::ui::TargetBar</name>
    <message>
        <source>The SRAM that the model may use, such as 512 KiB or 1.5M</source>
        <translation>モデルが使える SRAM (例: 512 KiB、1.5M)</translation>
    </message>
    <message>
        <source>Edit Board…</source>
        <translation>ボードを編集…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>独自のボード</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Arm&apos;s reference systems</source>
        <translation>Arm のリファレンスシステム</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 を使用できません: %2</translation>
    </message>
    <message>
        <source>Using %1 from %2. Such a file does not name the NPU or the SRAM budget, so set those above.</source>
        <translation>%2 の %1 を使用しています。この種のファイルには NPU と SRAM 予算の指定がないため、上で設定してください。</translation>
    </message>
    <message>
        <source>Its other systems are in the list of boards.</source>
        <translation>ほかのシステムはボードの一覧にあります。</translation>
    </message>
    <message>
        <source>The flash that the compiled model may take</source>
        <translation>コンパイル済みモデルが使えるフラッシュ</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>The NPU that this file was compiled for</source>
        <translation>このファイルのコンパイル対象の NPU</translation>
    </message>
    <message>
        <source>Point of the trade-off</source>
        <translation>トレードオフ上の点</translation>
    </message>
    <message>
        <source>The %1 is of another family, so the memory system is now Arm&apos;s %2.</source>
        <translation>%1 は別のファミリーなので、メモリシステムは Arm の %2 になりました。</translation>
    </message>
    <message>
        <source>The longest that an inference may take by the estimate, such as 10 ms</source>
        <translation>1 回の推論にかけてよい推定時間の上限（例: 10 ms）</translation>
    </message>
    <message>
        <source>The memory mode: where the weights and the arena lie</source>
        <translation>メモリモード: 重みとアリーナの配置先</translation>
    </message>
    <message>
        <source>The goal of the schedule</source>
        <translation>スケジュールの目標</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
</context>
<context>
    <name>carina::ui::TensorSheet</name>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Shape signature</source>
        <translation>形状シグネチャ</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>要素数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>variable, kept between inferences</source>
        <translation>変数 (推論間で保持)</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>データファイル</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>実数範囲</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>%1, along dimension %2</source>
        <translation>%1 (次元 %2 方向)</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation>ゼロ点</translation>
    </message>
    <message>
        <source>Scale, or step</source>
        <translation>スケール (刻み)</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>ゼロ点</translation>
    </message>
    <message>
        <source>Calibrated on</source>
        <translation>キャリブレーション範囲</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>blockwise</source>
        <translation>ブロック単位</translation>
    </message>
    <message>
        <source>along several axes</source>
        <translation>複数軸</translation>
    </message>
    <message>
        <source>microscaling</source>
        <translation>マイクロスケーリング</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>ブロックサイズ</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>スパース性</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>格納</translation>
    </message>
    <message>
        <source>Traversal order</source>
        <translation>走査順</translation>
    </message>
    <message>
        <source>Block map</source>
        <translation>ブロックマップ</translation>
    </message>
    <message>
        <source>dense, %1</source>
        <translation>密、%1</translation>
    </message>
    <message>
        <source>compressed, %1 indices</source>
        <translation>圧縮、インデックス %1 個</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>次元</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Show and export all…</source>
        <translation>すべて表示してエクスポート…</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>書き込み元</translation>
    </message>
    <message>
        <source>The caller: it is an input.</source>
        <translation>呼び出し元 (入力です)。</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>読み出し先</translation>
    </message>
    <message>
        <source>The caller: it is an output.</source>
        <translation>呼び出し元 (出力です)。</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>メモリ上</translation>
    </message>
    <message>
        <source>Arena offset</source>
        <translation>アリーナ内オフセット</translation>
    </message>
    <message>
        <source>Cache offset</source>
        <translation>キャッシュ内オフセット</translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation>リングバッファー</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>Of that, padding</source>
        <translation>うちパディング</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ～ %2</translation>
    </message>
    <message>
        <source>%1 scales, one a channel</source>
        <translation>スケール %1 個 (チャネルごと)</translation>
    </message>
    <message>
        <source>scale %1, zero %2</source>
        <translation>スケール %1、ゼロ点 %2</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>保存された形状</translation>
    </message>
</context>
<context>
    <name>carina::ui::TradeOffView</name>
    <message>
        <source>Trade-off between SRAM and cycles</source>
        <translation>SRAM とサイクルのトレードオフ</translation>
    </message>
    <message>
        <source>%1
%2 of SRAM
%3 cycles, %4</source>
        <translation>%1
SRAM %2
%3 サイクル、%4</translation>
    </message>
    <message>
        <source>This file is compiled already. Open the original model to see its other schedules.</source>
        <translation>このファイルはコンパイル済みです。ほかのスケジュールを見るには元のモデルを開いてください。</translation>
    </message>
    <message>
        <source>The trade-off appears here once the model is compiled.</source>
        <translation>モデルをコンパイルすると、トレードオフがここに表示されます。</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation>このモデルには NPU で実行される部分がありません。</translation>
    </message>
    <message>
        <source>Finding every schedule…</source>
        <translation>すべてのスケジュールを探索しています…</translation>
    </message>
    <message>
        <source>The search did not finish.</source>
        <translation>探索は完了しませんでした。</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>選択中の %1</translation>
    </message>
    <message>
        <source>All sizes of the %1</source>
        <translation>%1 の全サイズ</translation>
    </message>
    <message>
        <source>Estimates for %1, %2, %3 MHz. Click a point to try it.</source>
        <translation>%1、%2、%3 MHz での推定です。点をクリックすると試せます。</translation>
    </message>
</context>
<context>
    <name>carina::ui::ValuesDialog</name>
    <message>
        <source>Form of the values</source>
        <translation>値の形式</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 の値</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>格納値</translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation>逆量子化値</translation>
    </message>
    <message>
        <source>Export as .npy…</source>
        <translation>.npy としてエクスポート…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The tensor is sparse, and is shown dense.</source>
        <translation>スパーステンソルを密な形で表示しています。</translation>
    </message>
    <message>
        <source>The first %1 values are shown. The export has them all.</source>
        <translation>先頭の %1 個の値を表示しています。エクスポートにはすべて含まれます。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Export Values</source>
        <translation>値のエクスポート</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
</context>
<context>
    <name>carina::ui::VerdictBar</name>
    <message>
        <source>SRAM %1</source>
        <translation>SRAM %1</translation>
    </message>
    <message>
        <source>Flash %1</source>
        <translation>フラッシュ %1</translation>
    </message>
    <message>
        <source>NPU %1, estimated</source>
        <translation>NPU %1 (推定)</translation>
    </message>
    <message>
        <source>CPU %1, roughly</source>
        <translation>CPU %1 (概算)</translation>
    </message>
    <message>
        <source>Compiled for the %1</source>
        <translation>%1 向けにコンパイル済み</translation>
    </message>
    <message>
        <source>%1 of %2 operators on the NPU</source>
        <translation>オペレーター %2 個中 %1 個が NPU 上</translation>
    </message>
    <message>
        <source>Operators %1</source>
        <translation>オペレーター %1</translation>
    </message>
    <message>
        <source>MACs %1</source>
        <translation>MAC 数 %1</translation>
    </message>
    <message>
        <source>Parameters %1</source>
        <translation>パラメーター %1</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>ファイル %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Show the explanation</source>
        <translation>説明を表示</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>コンパイル</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>You can go on looking at the model.</source>
        <translation>その間もモデルを閲覧できます。</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>コンパイルできません</translation>
    </message>
    <message>
        <source>Not compiled</source>
        <translation>未コンパイル</translation>
    </message>
    <message>
        <source>Compile to see placement, SRAM and cycles.</source>
        <translation>コンパイルすると、配置、SRAM、サイクルが表示されます。</translation>
    </message>
    <message>
        <source>Checked by simulation</source>
        <translation>シミュレーションで確認済み</translation>
    </message>
    <message>
        <source>NPU parts checked by simulation</source>
        <translation>NPU 部分をシミュレーションで確認済み</translation>
    </message>
    <message>
        <source>Verification failed</source>
        <translation>検証に失敗しました</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Set Input Sizes…</source>
        <translation>入力サイズを設定…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Needs input sizes</source>
        <translation>入力サイズが必要です</translation>
    </message>
    <message>
        <source>The model leaves the size of its input open. Memory and time depend on it.</source>
        <translation>モデルの入力サイズが未定です。メモリと時間はそれによって決まります。</translation>
    </message>
    <message>
        <source>Quantize…</source>
        <translation>量子化…</translation>
    </message>
    <message>
        <source>On the CPU: %1.</source>
        <translation>CPU 上: %1。</translation>
    </message>
    <message>
        <source>Preview as int8: %1</source>
        <translation>int8 のプレビュー: %1</translation>
    </message>
    <message>
        <source>This is a float model. Drop a folder of pictures or a .npy to quantize it.</source>
        <translation>これは浮動小数点モデルです。画像のフォルダーか .npy をドロップすると量子化します。</translation>
    </message>
    <message>
        <source>Accuracy %1, float %2</source>
        <translation>精度 %1、浮動小数点 %2</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>精度 %1</translation>
    </message>
    <message>
        <source>Show the Fix</source>
        <translation>解決策を表示</translation>
    </message>
    <message>
        <source>Every operator is required on the NPU, and some are on the CPU.</source>
        <translation>すべての演算子を NPU で実行する設定ですが、一部は CPU 上にあります。</translation>
    </message>
</context>
<context>
    <name>carina::ui::WelcomePage</name>
    <message>
        <source>Drop a model here</source>
        <translation>ここにモデルをドロップ</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>モデルを開く…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>TFLite, TOSA, a .pte, Circle, a C array, or a file that Vela compiled. Nothing leaves this computer.</source>
        <translation>TFLite、TOSA、.pte、Circle、C 配列、または Vela でコンパイルしたファイル。データがこのコンピューターの外に出ることはありません。</translation>
    </message>
</context>
<context>
    <name>carina::ui::Workspace</name>
    <message>
        <source>Compare &amp;With</source>
        <translation>比較対象(&amp;W)</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>開いているモデル</translation>
    </message>
    <message>
        <source>Read %1 again. The Compare view shows what changed.</source>
        <translation>%1 を読み直しました。変更点は「比較」ビューに表示されます。</translation>
    </message>
    <message>
        <source>Save the Edited Model</source>
        <translation>編集したモデルの保存</translation>
    </message>
    <message>
        <source>The Compile Before Each Change</source>
        <translation>各変更の直前のコンパイル</translation>
    </message>
    <message>
        <source>This Compile, From Now On</source>
        <translation>今後はこのコンパイル</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Trying a %1 in place of your %2, with the same memory and clock.</source>
        <translation>%2 の代わりに %1 を、同じメモリとクロックで試しています。</translation>
    </message>
    <message>
        <source>Back to the %1</source>
        <translation>%1 に戻る</translation>
    </message>
    <message>
        <source>This tab holds the quantized model, which is not saved yet.</source>
        <translation>このタブは量子化したモデルです。まだ保存されていません。</translation>
    </message>
    <message>
        <source>Save It…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>モデルの保存</translation>
    </message>
    <message>
        <source>The quantized model %1 is not saved. Save it?</source>
        <translation>量子化したモデル %1 は保存されていません。保存しますか？</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Models and projects (*.carina *.tflite *.tosa *.pte *.npz *.circle *.lite *.tfl *.bin *.c *.cc *.cpp *.h *.hpp);;All files (*)</source>
        <translation>モデルとプロジェクト (*.carina *.tflite *.tosa *.pte *.npz *.circle *.lite *.tfl *.bin *.c *.cc *.cpp *.h *.hpp);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>プロジェクトの保存</translation>
    </message>
    <message>
        <source>The project %1 has changes that are not saved. Save them?</source>
        <translation>プロジェクト %1 に保存されていない変更があります。保存しますか?</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>{0}: type</source>
        <translation>{0}: 型</translation>
    </message>
    <message>
        <source>{0}: shape</source>
        <translation>{0}: 形状</translation>
    </message>
    <message>
        <source>{0}: quantization</source>
        <translation>{0}: 量子化</translation>
    </message>
    <message>
        <source>{0}: values</source>
        <translation>{0}: 値</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>計算値</translation>
    </message>
    <message>
        <source>other values</source>
        <translation>別の値</translation>
    </message>
    <message>
        <source>version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>custom options</source>
        <translation>カスタムオプション</translation>
    </message>
    <message>
        <source>{0} has an operator code from a newer schema, so it cannot be checked.</source>
        <translation>{0} のオペレーターコードは新しいスキーマのものなので、検査できません。</translation>
    </message>
    <message>
        <source>at least {0}</source>
        <translation>{0} 以上</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} ～ {1}</translation>
    </message>
    <message>
        <source>{0} has the wrong number of inputs: {1}, where it takes {2}.</source>
        <translation>{0} の入力の数が正しくありません: {1} 個ですが、必要な数は {2} です。</translation>
    </message>
    <message>
        <source>{0} has the wrong number of outputs: {1}, where it gives {2}.</source>
        <translation>{0} の出力の数が正しくありません: {1} 個ですが、必要な数は {2} です。</translation>
    </message>
    <message>
        <source>{0} lacks its required operand &quot;{1}&quot;.</source>
        <translation>{0} に必須のオペランド「{1}」がありません。</translation>
    </message>
    <message>
        <source>The options of {0} are missing or damaged: they must be a flexbuffer map.</source>
        <translation>{0} のオプションがないか、壊れています。flexbuffer のマップである必要があります。</translation>
    </message>
    <message>
        <source>{0} has the unknown value {1} for its option {2}.</source>
        <translation>{0} のオプション {2} に不明な値 {1} があります。</translation>
    </message>
    <message>
        <source>{0} has {1} = {2}; that option must be at least 1.</source>
        <translation>{0} は {1} = {2} ですが、このオプションは 1 以上である必要があります。</translation>
    </message>
    <message>
        <source>{0} has the options table {1}, where it takes {2}.</source>
        <translation>{0} のオプションテーブルは {1} ですが、必要なのは {2} です。</translation>
    </message>
    <message>
        <source>{0} has no options, and cannot run without {1}.</source>
        <translation>{0} にオプションがありません。実行には {1} が必要です。</translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; of {1} has type {2}, where {3} is needed.</source>
        <translation>{1} のオペランド「{0}」の型は {2} ですが、{3} が必要です。</translation>
    </message>
    <message>
        <source>{0} works on integers, but one of its operands has no scale.</source>
        <translation>{0} は整数で演算しますが、スケールのないオペランドがあります。</translation>
    </message>
    <message>
        <source>{0} passes {1} inputs to subgraph {2} and expects {3} outputs, but it has {4} and {5}.</source>
        <translation>{0} はサブグラフ {2} に入力を {1} 個渡し、出力を {3} 個期待していますが、実際は {4} 個と {5} 個です。</translation>
    </message>
    <message>
        <source>The output of {0} has shape {1}, but its inputs and options give {2}.</source>
        <translation>{0} の出力の形状は {1} ですが、入力とオプションからは {2} になります。</translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; of shape {2} does not suit &quot;{3}&quot; of shape {4}.</source>
        <translation>{0} で、形状 {2} のオペランド「{1}」が形状 {4} の「{3}」と合いません。</translation>
    </message>
    <message>
        <source>In {0}, the values of &quot;{1}&quot; do not suit an input of shape {2}.</source>
        <translation>{0} で、「{1}」の値が形状 {2} の入力と合いません。</translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; has shape {2}, where {3} dimensions are needed.</source>
        <translation>{0} で、オペランド「{1}」の形状は {2} ですが、{3} 次元が必要です。</translation>
    </message>
    <message>
        <source>{0} works along axis {1}, which a shape of {2} dimensions lacks.</source>
        <translation>{0} は軸 {1} に沿って処理しますが、{2} 次元の形状にその軸はありません。</translation>
    </message>
    <message>
        <source>The inputs of {0} do not broadcast: their shapes are {1} and {2}.</source>
        <translation>{0} の入力はブロードキャストできません。形状は {1} と {2} です。</translation>
    </message>
    <message>
        <source>{0} changes the number of elements: from shape {1} to {2}.</source>
        <translation>{0} で要素数が変わっています: 形状 {1} から {2}。</translation>
    </message>
    <message>
        <source>{0} cannot divide a dimension of {1} among its {2} outputs.</source>
        <translation>{0} は長さ {1} の次元を {2} 個の出力に分割できません。</translation>
    </message>
    <message>
        <source>Tensor {0} has the element type {1}.</source>
        <translation>テンソル {0} の要素型は {1} です。</translation>
    </message>
    <message>
        <source>Use a newer Carina, or export the model with an older converter.</source>
        <translation>新しい Carina を使うか、古いコンバーターでエクスポートしてください。</translation>
    </message>
    <message>
        <source>Tensor {0} has a negative dimension: {1}.</source>
        <translation>テンソル {0} に負の次元があります: {1}。</translation>
    </message>
    <message>
        <source>Tensor {0} is too large: the size of shape {1} overflows.</source>
        <translation>テンソル {0} が大きすぎます。形状 {1} のサイズがオーバーフローします。</translation>
    </message>
    <message>
        <source>Tensor {0} is a variable, yet it has constant data.</source>
        <translation>テンソル {0} は変数ですが、定数データを持っています。</translation>
    </message>
    <message>
        <source>The data of tensor {0} is in another file, which cannot be read.</source>
        <translation>テンソル {0} のデータは別のファイルにありますが、読み込めません。</translation>
    </message>
    <message>
        <source>Put the whole file in the model&apos;s folder. Files outside it are never read.</source>
        <translation>完全なファイルをモデルのフォルダーに置いてください。フォルダー外のファイルは読み込みません。</translation>
    </message>
    <message>
        <source>Tensor {0} is compressed, so its values cannot be shown or compiled.</source>
        <translation>テンソル {0} は圧縮されているため、値の表示もコンパイルもできません。</translation>
    </message>
    <message>
        <source>Open the model as it was before compression. The NPU compresses weights in its own way.</source>
        <translation>圧縮前のモデルを開いてください。NPU は独自の方法で重みを圧縮します。</translation>
    </message>
    <message>
        <source>Sparse tensor {0} is damaged: {1}.</source>
        <translation>スパーステンソル {0} が壊れています: {1}。</translation>
    </message>
    <message>
        <source>The buffer of tensor {0} has {1} bytes, but {2} of {3} needs {4}.</source>
        <translation>テンソル {0} のバッファーは {1} バイトですが、{2} ({3}) には {4} バイト必要です。</translation>
    </message>
    <message>
        <source>Tensor {0} has the scale {1}; a scale must be positive and finite.</source>
        <translation>テンソル {0} のスケールは {1} です。スケールは正の有限値である必要があります。</translation>
    </message>
    <message>
        <source>Quantize the model again, with representative data that holds no NaN.</source>
        <translation>NaN を含まない代表データで、もう一度量子化してください。</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales but {2} zero points.</source>
        <translation>テンソル {0} のスケールは {1} 個ですが、ゼロ点は {2} 個です。</translation>
    </message>
    <message>
        <source>Tensor {0} has the zero point {1}, outside the range of {2}.</source>
        <translation>テンソル {0} のゼロ点 {1} は {2} の範囲外です。</translation>
    </message>
    <message>
        <source>Tensor {0} is quantized along dimension {1}, but its rank is {2}.</source>
        <translation>テンソル {0} は次元 {1} に沿って量子化されていますが、ランクは {2} です。</translation>
    </message>
    <message>
        <source>TFLite Micro accepts this; TensorFlow&apos;s interpreter does not.</source>
        <translation>TFLite Micro は受け付けますが、TensorFlow のインタープリターは受け付けません。</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} channels.</source>
        <translation>テンソル {0} は {2} チャネルに対してスケールが {1} 個あります。</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} values in blocks of {3}.</source>
        <translation>テンソル {0} は、{3} 個ずつのブロックに分けた {2} 個の値に対してスケールが {1} 個あります。</translation>
    </message>
    <message>
        <source>Tensor {0} is an output, but no operator writes it.</source>
        <translation>テンソル {0} は出力ですが、書き込むオペレーターがありません。</translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is constant.</source>
        <translation>{0} が定数のテンソル {1} に書き込んでいます。</translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is already an input of the subgraph.</source>
        <translation>{0} が、サブグラフの入力であるテンソル {1} に書き込んでいます。</translation>
    </message>
    <message>
        <source>Tensor {0} is written twice: by {1} and by {2}.</source>
        <translation>テンソル {0} は {1} と {2} から 2 回書き込まれています。</translation>
    </message>
    <message>
        <source>{0} reads tensor {1}, which has no data and which no operator writes.</source>
        <translation>{0} が読むテンソル {1} にはデータがなく、書き込むオペレーターもありません。</translation>
    </message>
    <message>
        <source>If the weights were stripped from the file, export the model again with them.</source>
        <translation>ファイルから重みが除かれている場合は、重みを含めてエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The graph has a cycle: {0} depends on its own output.</source>
        <translation>グラフに循環があります: {0} が自身の出力に依存しています。</translation>
    </message>
    <message>
        <source>The operators are out of order: {0} reads tensor {1} before {2} writes it.</source>
        <translation>オペレーターの順序が正しくありません: {2} が書き込む前に {0} がテンソル {1} を読んでいます。</translation>
    </message>
    <message>
        <source>Subgraph {0} is recursive: it calls itself.</source>
        <translation>サブグラフ {0} は自身を呼び出す再帰になっています。</translation>
    </message>
    <message>
        <source>Subgraphs are nested {0} deep; the limit is {1}.</source>
        <translation>サブグラフの入れ子が {0} 段あります。上限は {1} です。</translation>
    </message>
    <message>
        <source>The model has schema version {0}; runtimes accept only version {1}.</source>
        <translation>モデルのスキーマバージョンは {0} ですが、ランタイムはバージョン {1} しか受け付けません。</translation>
    </message>
    <message>
        <source>Member {0} of {1} is unknown: it is from a newer schema.</source>
        <translation>{1} のメンバー {0} は新しいスキーマのもので、不明です。</translation>
    </message>
    <message>
        <source>Field {0} of {1} is unknown: it is from a newer schema.</source>
        <translation>{1} のフィールド {0} は新しいスキーマのもので、不明です。</translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}. It needs the Flex delegate, and does not run on a microcontroller.</source>
        <translation>TensorFlow のオペレーター {0} です。Flex デリゲートが必要で、マイクロコントローラーでは動作しません。</translation>
    </message>
    <message>
        <source>The builtin {0}, which early TOCO converters wrote as a custom operator. Convert the model again: no runtime resolves it in this form.</source>
        <translation>初期の TOCO コンバーターがカスタムオペレーターとして書き出した組み込みの {0} です。この形式を解決できるランタイムはないため、変換し直してください。</translation>
    </message>
    <message>
        <source>Decodes a detector&apos;s boxes against their anchors, and keeps the best by non-maximum suppression.</source>
        <translation>検出器のボックスをアンカーに基づいてデコードし、非最大値抑制で最良のものを残します。</translation>
    </message>
    <message>
        <source>A part of the network, compiled for an Ethos-U NPU. Its inputs start with the commands, the weights and the working memory.</source>
        <translation>Ethos-U NPU 向けにコンパイルされたネットワークの一部です。入力の先頭はコマンド、重み、作業メモリです。</translation>
    </message>
    <message>
        <source>A part of the network, compiled for a Coral Edge TPU. Only that device&apos;s delegate runs it.</source>
        <translation>Coral Edge TPU 向けにコンパイルされたネットワークの一部です。そのデバイスのデリゲートでのみ実行できます。</translation>
    </message>
    <message>
        <source>A custom operator that comes with {0}.</source>
        <translation>{0} に付属するカスタムオペレーターです。</translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}, which the converter left unconverted, with its attributes as options. The application must register a kernel for it.</source>
        <translation>コンバーターが変換せずに残した TensorFlow のオペレーター {0} で、属性がオプションになっています。アプリケーションでカーネルを登録する必要があります。</translation>
    </message>
    <message>
        <source>A custom operator that no runtime comes with. The application must register a kernel of this name.</source>
        <translation>どのランタイムにも付属しないカスタムオペレーターです。アプリケーションでこの名前のカーネルを登録する必要があります。</translation>
    </message>
    <message>
        <source>Stands for a part of the graph that a delegate took over. Runtimes make such nodes while they run, and cannot load one from a file.</source>
        <translation>デリゲートが引き受けたグラフの一部を表します。このノードはランタイムが実行時に作るもので、ファイルからは読み込めません。</translation>
    </message>
    <message>
        <source>The operation &quot;{0}&quot;. A runtime that does not know it runs subgraph {1} in its place.</source>
        <translation>演算「{0}」です。これを知らないランタイムは、代わりにサブグラフ {1} を実行します。</translation>
    </message>
    <message>
        <source>Operator code {0} is from a newer schema.</source>
        <translation>オペレーターコード {0} は新しいスキーマのものです。</translation>
    </message>
    <message>
        <source>{0} runs in float, between quantized operators.</source>
        <translation>{0} は量子化オペレーターの間で浮動小数点で実行されます。</translation>
    </message>
    <message>
        <source>Convert with TFLITE_BUILTINS_INT8 alone, and replace the layers that have no integer form.</source>
        <translation>TFLITE_BUILTINS_INT8 のみで変換し、整数版のない層を置き換えてください。</translation>
    </message>
    <message>
        <source>The bias of {0} has the scale {1} in channel {2}, but input times weight is {3}. Kernels assume the latter, so they add the wrong bias.</source>
        <translation>{0} のバイアスのスケールはチャネル {2} で {1} ですが、入力と重みの積は {3} です。カーネルは後者を前提とするため、誤ったバイアスを加算します。</translation>
    </message>
    <message>
        <source>Quantize the model again, and do not edit scales afterwards.</source>
        <translation>もう一度量子化し、その後スケールを編集しないでください。</translation>
    </message>
    <message>
        <source>{2} has only zero weights in {0} of its {1} channels.</source>
        <translation>{2} の {1} チャネルのうち {0} チャネルは、重みがすべて 0 で機能していません。</translation>
    </message>
    <message>
        <source>Dead channels cost cycles and memory, and give a constant. Prune them, or quantize per channel.</source>
        <translation>サイクルとメモリを消費しながら定数しか出力しません。枝刈りするか、チャネルごとに量子化してください。</translation>
    </message>
    <message>
        <source>{2} has a scale below {3} in {0} of its {1} channels.</source>
        <translation>{2} の {1} チャネルのうち {0} チャネルは、スケールが {3} 未満でほぼ機能していません。</translation>
    </message>
    <message>
        <source>Dead channels cost cycles and memory, and give a constant. Prune them.</source>
        <translation>サイクルとメモリを消費しながら定数しか出力しません。枝刈りしてください。</translation>
    </message>
    <message>
        <source>One channel of {0} has weights {1} times as large as the median channel&apos;s.</source>
        <translation>{0} に、重みが中央値のチャネルの {1} 倍あるチャネルがあります。</translation>
    </message>
    <message>
        <source>All channels share the output&apos;s scale, so the small ones may lose precision. Cross-layer equalization or quantization-aware training evens them out.</source>
        <translation>すべてのチャネルが出力のスケールを共有するため、小さいチャネルの精度が落ちる可能性があります。クロスレイヤー等化や量子化対応学習で揃えられます。</translation>
    </message>
    <message>
        <source>End the model before this operator, or bring its inputs to similar ranges, for instance boxes to 0..1.</source>
        <translation>このオペレーターの前でモデルを終えるか、入力の範囲を揃えてください (例: ボックスを 0..1 に)。</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow operator. It needs the Flex delegate, which TFLite Micro lacks.</source>
        <translation>{0} は TensorFlow のオペレーターです。Flex デリゲートが必要ですが、TFLite Micro にはありません。</translation>
    </message>
    <message>
        <source>Convert without SELECT_TF_OPS, and replace the layers that then fail.</source>
        <translation>SELECT_TF_OPS なしで変換し、失敗する層を置き換えてください。</translation>
    </message>
    <message>
        <source>The custom operator {0} is unresolved: neither TFLite nor TFLite Micro comes with a kernel for it, so the model fails to load.</source>
        <translation>カスタムオペレーター {0} は未解決です。TFLite にも TFLite Micro にもカーネルがないため、モデルの読み込みに失敗します。</translation>
    </message>
    <message>
        <source>Register a kernel of that name in your application with AddCustom, or end the model before it.</source>
        <translation>アプリケーションで AddCustom を使ってその名前のカーネルを登録するか、その前でモデルを終えてください。</translation>
    </message>
    <message>
        <source>Neither TFLite nor TFLite Micro has a kernel for {0}.</source>
        <translation>TFLite にも TFLite Micro にも {0} のカーネルがありません。</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for {0}.</source>
        <translation>TFLite Micro には {0} のカーネルがありません。</translation>
    </message>
    <message>
        <source>Unless the NPU takes it, replace the layer or end the model before it.</source>
        <translation>NPU で実行されない場合は、層を置き換えるか、その前でモデルを終えてください。</translation>
    </message>
    <message>
        <source>{0} has version {1}; TFLite has versions {2} to {3}. TFLite Micro ignores versions.</source>
        <translation>{0} のバージョンは {1} ですが、TFLite にあるのは {2} ～ {3} です。TFLite Micro はバージョンを無視します。</translation>
    </message>
    <message>
        <source>version {0}</source>
        <translation>バージョン {0}</translation>
    </message>
    <message>
        <source>versions {0} to {1}</source>
        <translation>バージョン {0} ～ {1}</translation>
    </message>
    <message>
        <source>yes ({0})</source>
        <translation>対応 ({0})</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>対応</translation>
    </message>
    <message>
        <source>only {0}</source>
        <translation>{0} のみ</translation>
    </message>
    <message>
        <source>with the Flex delegate</source>
        <translation>Flex デリゲートが必要</translation>
    </message>
    <message>
        <source>unresolved: the application must register it</source>
        <translation>未解決: アプリケーションでの登録が必要</translation>
    </message>
    <message>
        <source>no kernel</source>
        <translation>カーネルなし</translation>
    </message>
    <message>
        <source>Carina met a fault of its own: it expected that {0}.</source>
        <translation>Carina の内部エラーです。想定していた条件: {0}。</translation>
    </message>
    <message>
        <source>Please report it, with the model and the settings.</source>
        <translation>モデルと設定を添えて報告してください。</translation>
    </message>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation>{0} を読み込めません: {1}。</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>{0} に書き込めません: {1}。</translation>
    </message>
    <message>
        <source>Cannot write {0}: it is not an ordinary file.</source>
        <translation>{0} に書き込めません: 通常のファイルではありません。</translation>
    </message>
    <message>
        <source>{0} has {1}; the limit is {2}.</source>
        <translation>{0} は {1} あります。上限は {2} です。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>There is not enough memory for this model.</source>
        <translation>このモデルを扱うにはメモリが足りません。</translation>
    </message>
    <message>
        <source>Carina met a fault of its own: {0}.</source>
        <translation>Carina の内部エラーです: {0}。</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>モデルを検査中</translation>
    </message>
    <message>
        <source>Placing operators</source>
        <translation>オペレーターを配置中</translation>
    </message>
    <message>
        <source>The compiled model failed Carina&apos;s own check {0}, and was not written: {1}</source>
        <translation>コンパイル済みモデルが Carina の検査 {0} に合格しなかったため、書き出していません: {1}</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>スケジューリング中</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>モデルを書き出し中</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>結果を検査中</translation>
    </message>
    <message>
        <source>The compiled model would need {0} in one piece; a TFLite file can describe 2 GiB.</source>
        <translation>コンパイル済みモデルには連続した {0} が必要ですが、TFLite ファイルで表せるのは 2 GiB までです。</translation>
    </message>
    <message>
        <source>scale {0} and zero point {1}</source>
        <translation>スケール {0}、ゼロ点 {1}</translation>
    </message>
    <message>
        <source>{0} with other scales</source>
        <translation>スケールの異なる {0}</translation>
    </message>
    <message>
        <source>{0} values for {1} channels</source>
        <translation>{1} チャネルに対して値が {0} 個</translation>
    </message>
    <message>
        <source>pinned to the CPU</source>
        <translation>CPU に固定済み</translation>
    </message>
    <message>
        <source>The model is already compiled for an Ethos-U.</source>
        <translation>モデルはすでに Ethos-U 向けにコンパイルされています。</translation>
    </message>
    <message>
        <source>Compile the original model.</source>
        <translation>元のモデルをコンパイルしてください。</translation>
    </message>
    <message>
        <source>{0} exists only in Circle.</source>
        <translation>{0} は Circle にしかありません。</translation>
    </message>
    <message>
        <source>Export the model with operators that TFLite has too.</source>
        <translation>TFLite にもあるオペレーターでエクスポートしてください。</translation>
    </message>
    <message>
        <source>Subgraph {0} has its channels first, which TFLite cannot express.</source>
        <translation>サブグラフ {0} はチャネルファーストで、TFLite では表現できません。</translation>
    </message>
    <message>
        <source>Export the model with its channels last.</source>
        <translation>チャネルラストでエクスポートしてください。</translation>
    </message>
    <message>
        <source>one with no input gate</source>
        <translation>入力ゲートのないもの</translation>
    </message>
    <message>
        <source>one with peepholes, projection or layer normalization</source>
        <translation>ピープホール、射影、または層正規化のあるもの</translation>
    </message>
    <message>
        <source>one with another activation or state</source>
        <translation>活性化関数または状態が異なるもの</translation>
    </message>
    <message>
        <source>by channel</source>
        <translation>チャネル単位</translation>
    </message>
    <message>
        <source>at most {0}</source>
        <translation>{0} 以下</translation>
    </message>
    <message>
        <source>a ratio below 0.5</source>
        <translation>0.5 未満の比</translation>
    </message>
    <message>
        <source>over {0}</source>
        <translation>{0} 超</translation>
    </message>
    <message>
        <source>that of 32-bit floats</source>
        <translation>32 ビット浮動小数点のもの</translation>
    </message>
    <message>
        <source>INT32 or INT64 indices</source>
        <translation>INT32 または INT64 のインデックス</translation>
    </message>
    <message>
        <source>{0} from {1} to {2}</source>
        <translation>{1} から {2} への {0}</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is left out</source>
        <translation>省略された「{0}」</translation>
    </message>
    <message>
        <source>one that has axis {0}</source>
        <translation>軸 {0} を持つもの</translation>
    </message>
    <message>
        <source>{0} on these operands</source>
        <translation>これらのオペランドに対する {0}</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>{0} のいずれか</translation>
    </message>
    <message>
        <source>a variable tensor</source>
        <translation>変数テンソル</translation>
    </message>
    <message>
        <source>{0} dimensions</source>
        <translation>{0} 次元</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is shared or no variable</source>
        <translation>共有されているか変数でない「{0}」</translation>
    </message>
    <message>
        <source>The operator</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>Remove the pin to let Carina place it.</source>
        <translation>固定を解除すると、Carina が配置します。</translation>
    </message>
    <message>
        <source>The subgraph</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>Export each signature as a model of its own, and unroll loops.</source>
        <translation>シグネチャごとに別のモデルとしてエクスポートし、ループは展開してください。</translation>
    </message>
    <message>
        <source>one of the supported operators</source>
        <translation>対応オペレーターのいずれか</translation>
    </message>
    <message>
        <source>Replace it with supported operators, or move it to the start or the end of the network.</source>
        <translation>対応オペレーターに置き換えるか、ネットワークの先頭か末尾に移してください。</translation>
    </message>
    <message>
        <source>integers on both sides</source>
        <translation>両側とも整数</translation>
    </message>
    <message>
        <source>Give the model integer inputs and outputs, and quantize the operators between them.</source>
        <translation>モデルの入出力を整数にし、その間のオペレーターを量子化してください。</translation>
    </message>
    <message>
        <source>The data type</source>
        <translation>データ型</translation>
    </message>
    <message>
        <source>quantized integers</source>
        <translation>量子化された整数</translation>
    </message>
    <message>
        <source>Convert the model with full integer quantization.</source>
        <translation>完全整数量子化でモデルを変換してください。</translation>
    </message>
    <message>
        <source>one of the operator&apos;s types</source>
        <translation>このオペレーターの対応型のいずれか</translation>
    </message>
    <message>
        <source>Quantize this part of the network to INT8.</source>
        <translation>ネットワークのこの部分を INT8 に量子化してください。</translation>
    </message>
    <message>
        <source>The pair of operand types</source>
        <translation>オペランド型の組み合わせ</translation>
    </message>
    <message>
        <source>one type for inputs and outputs</source>
        <translation>入力と出力で同じ型</translation>
    </message>
    <message>
        <source>Change the type in a QUANTIZE operator of its own.</source>
        <translation>型の変更は独立した QUANTIZE オペレーターで行ってください。</translation>
    </message>
    <message>
        <source>The quantization</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>one scale a tensor, and a zero point within its type (0 for INT16)</source>
        <translation>テンソルごとに 1 つのスケールと、型の範囲内のゼロ点 (INT16 では 0)</translation>
    </message>
    <message>
        <source>The shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>a shape that is known before the model runs</source>
        <translation>実行前に決まっている形状</translation>
    </message>
    <message>
        <source>The size of a tensor</source>
        <translation>テンソルのサイズ</translation>
    </message>
    <message>
        <source>1 B to {0}</source>
        <translation>1 B ～ {0}</translation>
    </message>
    <message>
        <source>Remove empty tensors, and make huge ones smaller.</source>
        <translation>空のテンソルを取り除き、巨大なものは小さくしてください。</translation>
    </message>
    <message>
        <source>The operand</source>
        <translation>オペランド</translation>
    </message>
    <message>
        <source>state that only one fused LSTM touches</source>
        <translation>1 つの融合 LSTM だけが扱う状態</translation>
    </message>
    <message>
        <source>Pass the state as an input and an output of the model.</source>
        <translation>状態をモデルの入力と出力として渡してください。</translation>
    </message>
    <message>
        <source>the shape that follows from the operands</source>
        <translation>オペランドから決まる形状</translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation>モデルをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The ratio of input to output scale</source>
        <translation>入力と出力のスケール比</translation>
    </message>
    <message>
        <source>a positive ratio below 2^15</source>
        <translation>2^15 未満の正の比</translation>
    </message>
    <message>
        <source>Calibrate the model with data that exercises this operator.</source>
        <translation>このオペレーターが働くデータでキャリブレーションしてください。</translation>
    </message>
    <message>
        <source>The number of NPU operations</source>
        <translation>NPU 演算の数</translation>
    </message>
    <message>
        <source>Use a smaller batch, fewer time steps or fewer indices.</source>
        <translation>バッチ、タイムステップ、またはインデックスを減らしてください。</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Freeze it when exporting the model.</source>
        <translation>エクスポート時に定数化してください。</translation>
    </message>
    <message>
        <source>The fused activation</source>
        <translation>融合された活性化関数</translation>
    </message>
    <message>
        <source>NONE, or a ReLU on 8- or 16-bit arithmetic</source>
        <translation>NONE、または 8 / 16 ビット演算での ReLU</translation>
    </message>
    <message>
        <source>Make the activation an operator of its own.</source>
        <translation>活性化関数を独立したオペレーターにしてください。</translation>
    </message>
    <message>
        <source>The option</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>its default value</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Export the model without this option.</source>
        <translation>このオプションなしでエクスポートしてください。</translation>
    </message>
    <message>
        <source>The type of the weights</source>
        <translation>重みの型</translation>
    </message>
    <message>
        <source>INT8 or INT4 with signed data and UINT8 with UINT8, scaled by tensor or by output channel</source>
        <translation>符号付きデータには INT8 か INT4、UINT8 には UINT8 で、スケールはテンソル単位か出力チャネル単位</translation>
    </message>
    <message>
        <source>Quantize the weights to INT8.</source>
        <translation>重みを INT8 に量子化してください。</translation>
    </message>
    <message>
        <source>The zero point of the weights</source>
        <translation>重みのゼロ点</translation>
    </message>
    <message>
        <source>0, or for UINT8 and matrix products one value within the type</source>
        <translation>0、または UINT8 と行列積では型の範囲内の 1 つの値</translation>
    </message>
    <message>
        <source>Quantize the weights symmetrically.</source>
        <translation>重みを対称に量子化してください。</translation>
    </message>
    <message>
        <source>The sum of one channel&apos;s absolute weights</source>
        <translation>1 チャネルの重みの絶対値の和</translation>
    </message>
    <message>
        <source>Reduce the size of the layer&apos;s input.</source>
        <translation>層の入力を小さくしてください。</translation>
    </message>
    <message>
        <source>The bias</source>
        <translation>バイアス</translation>
    </message>
    <message>
        <source>an integer of at most {0} bits for each channel</source>
        <translation>チャネルごとに {0} ビット以下の整数</translation>
    </message>
    <message>
        <source>Calibrate again: the weights of this channel are probably all near zero.</source>
        <translation>キャリブレーションをやり直してください。このチャネルの重みは、おそらくすべてゼロに近い値です。</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Use two layers with smaller windows.</source>
        <translation>ウィンドウの小さい 2 つの層に分けてください。</translation>
    </message>
    <message>
        <source>The padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>at most {0} a side, and less than the window</source>
        <translation>各辺 {0} 以下で、ウィンドウより小さいこと</translation>
    </message>
    <message>
        <source>The length of the axis</source>
        <translation>軸の長さ</translation>
    </message>
    <message>
        <source>at most {0} for a sum, {1} for an index, {2} for a norm and {3} for a product of two INT16 matrices</source>
        <translation>和では {0}、インデックスでは {1}、ノルムでは {2}、INT16 行列どうしの積では {3} 以下</translation>
    </message>
    <message>
        <source>Split the axis in two, and combine the results.</source>
        <translation>軸を 2 つに分け、結果を合わせてください。</translation>
    </message>
    <message>
        <source>The quantization of an input</source>
        <translation>入力の量子化</translation>
    </message>
    <message>
        <source>that of the output, unless both are UINT8</source>
        <translation>出力と同じであること (両方が UINT8 の場合を除く)</translation>
    </message>
    <message>
        <source>Put a QUANTIZE operator before that input.</source>
        <translation>その入力の前に QUANTIZE オペレーターを置いてください。</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>a function of one 8-bit tensor, with constants that hold one value</source>
        <translation>1 つの 8 ビットテンソルの関数で、定数は単一の値</translation>
    </message>
    <message>
        <source>Quantize its input and its output to INT8.</source>
        <translation>入力と出力を INT8 に量子化してください。</translation>
    </message>
    <message>
        <source>The largest step of the function&apos;s table</source>
        <translation>関数テーブルの最大の段差</translation>
    </message>
    <message>
        <source>at most 32767</source>
        <translation>32767 以下</translation>
    </message>
    <message>
        <source>Narrow the range of the input, or widen that of the output.</source>
        <translation>入力の範囲を狭めるか、出力の範囲を広げてください。</translation>
    </message>
    <message>
        <source>The rounding of the sum</source>
        <translation>和の丸め</translation>
    </message>
    <message>
        <source>rounding that one integer multiplier reproduces</source>
        <translation>1 つの整数乗数で再現できる丸め</translation>
    </message>
    <message>
        <source>Use MEAN, or change the output scale slightly.</source>
        <translation>MEAN を使うか、出力のスケールを少し変えてください。</translation>
    </message>
    <message>
        <source>The resize</source>
        <translation>リサイズ</translation>
    </message>
    <message>
        <source>INT8 data, or a small power of two as the factor</source>
        <translation>INT8 のデータ、または小さい 2 のべき乗の倍率</translation>
    </message>
    <message>
        <source>Resize by 2, 4 or 8, or use the nearest neighbour.</source>
        <translation>2、4、8 倍にするか、最近傍法を使ってください。</translation>
    </message>
    <message>
        <source>The LSTM</source>
        <translation>LSTM </translation>
    </message>
    <message>
        <source>four gates, TANH and an INT16 cell, with no peepholes, projection or layer normalization</source>
        <translation>4 つのゲート、TANH、INT16 のセルを持ち、ピープホール、射影、層正規化がないこと</translation>
    </message>
    <message>
        <source>Use a standard LSTM layer, or export it unrolled.</source>
        <translation>標準の LSTM 層を使うか、展開してエクスポートしてください。</translation>
    </message>
    <message>
        <source>Carina has no reference kernel for it</source>
        <translation>Carina に対応するリファレンスカーネルがありません</translation>
    </message>
    <message>
        <source>no reference kernel takes these types or this quantization</source>
        <translation>この型や量子化に対応するリファレンスカーネルがありません</translation>
    </message>
    <message>
        <source>no reference kernel takes these options</source>
        <translation>このオプションに対応するリファレンスカーネルがありません</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>ほか {0} 個</translation>
    </message>
    <message>
        <source>Block {0} of {1}</source>
        <translation>ブロック {0} / {1}</translation>
    </message>
    <message>
        <source>{0} repeated blocks</source>
        <translation>繰り返しブロック {0} 個</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>プーリング</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>活性化</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation>要素ごと</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>データ移動</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>制御</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>{0} cannot be unpacked: the model&apos;s zip archive is damaged.</source>
        <translation>{0} を展開できません。モデルの zip アーカイブが壊れています。</translation>
    </message>
    <message>
        <source>The C array is cut short: the file ends before its closing brace.</source>
        <translation>C 配列が途中で切れています。閉じ括弧の前でファイルが終わっています。</translation>
    </message>
    <message>
        <source>Export or download the model again.</source>
        <translation>モデルをエクスポートまたはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>The C array is damaged: line {0} holds something that is not a byte.</source>
        <translation>C 配列が壊れています。{0} 行目にバイトではないものがあります。</translation>
    </message>
    <message>
        <source>A model with compressed tensors cannot be edited.</source>
        <translation>圧縮されたテンソルを含むモデルは編集できません。</translation>
    </message>
    <message>
        <source>Edit the model before it is compressed.</source>
        <translation>圧縮する前にモデルを編集してください。</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited: its commands hold the tensors&apos; addresses.</source>
        <translation>コンパイル済みモデルは、コマンドにテンソルのアドレスが含まれるため編集できません。</translation>
    </message>
    <message>
        <source>Edit the original model, and compile it again.</source>
        <translation>元のモデルを編集し、コンパイルし直してください。</translation>
    </message>
    <message>
        <source>There is no operator #{0}: the model has {1}.</source>
        <translation>オペレーター #{0} はありません。モデルにあるのは {1} 個です。</translation>
    </message>
    <message>
        <source>The model cannot end there: no operator with an output is chosen.</source>
        <translation>そこでモデルを終えることはできません。出力を持つオペレーターが選ばれていません。</translation>
    </message>
    <message>
        <source>The model has no float input or output that it merely converts.</source>
        <translation>このモデルには、変換するだけの浮動小数点の入出力がありません。</translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter.from_keras_model, and open the .tflite file.</source>
        <translation>tf.lite.TFLiteConverter.from_keras_model で変換し、.tflite ファイルを開いてください。</translation>
    </message>
    <message>
        <source>Convert it to TFLite, for instance with onnx2tf, and open the .tflite file.</source>
        <translation>onnx2tf などで TFLite に変換し、.tflite ファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is a Keras archive, not a TFLite model.</source>
        <translation>これは Keras のアーカイブで、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>This is a PyTorch archive, not a TFLite model.</source>
        <translation>これは PyTorch のアーカイブで、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>This is a zip archive, not a TFLite model.</source>
        <translation>これは zip アーカイブで、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>Unpack it, and open the .tflite file in it.</source>
        <translation>展開して、中の .tflite ファイルを開いてください。</translation>
    </message>
    <message>
        <source>This file is compressed with gzip.</source>
        <translation>このファイルは gzip で圧縮されています。</translation>
    </message>
    <message>
        <source>This is a LiteRT-LM bundle, not a TFLite model.</source>
        <translation>これは LiteRT-LM のバンドルで、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>This is a protocol buffer, probably a TensorFlow SavedModel, not a TFLite model.</source>
        <translation>これはプロトコルバッファー (おそらく TensorFlow の SavedModel) で、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter, and open the .tflite file.</source>
        <translation>tf.lite.TFLiteConverter で変換し、.tflite ファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is an ONNX model, not a TFLite model.</source>
        <translation>これは ONNX モデルで、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>This is a TensorFlow GraphDef, not a TFLite model.</source>
        <translation>これは TensorFlow の GraphDef で、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>This is an HDF5 file, such as a Keras model, not a TFLite model.</source>
        <translation>これは Keras モデルなどの HDF5 ファイルで、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>This is an ONNX Runtime model, not a TFLite model.</source>
        <translation>これは ONNX Runtime のモデルで、TFLite モデルではありません。</translation>
    </message>
    <message>
        <source>This is a GGUF or safetensors file, which holds weights and no graph.</source>
        <translation>これは GGUF または safetensors のファイルで、重みだけがあり、グラフはありません。</translation>
    </message>
    <message>
        <source>This is a NumPy array, not a model.</source>
        <translation>これは NumPy 配列で、モデルではありません。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation>これは Git LFS のポインターで、モデル本体ではありません。</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or download the raw file.</source>
        <translation>リポジトリで「git lfs pull」を実行するか、raw ファイルをダウンロードしてください。</translation>
    </message>
    <message>
        <source>This is an HTML web page, not a model.</source>
        <translation>これは HTML の Web ページで、モデルではありません。</translation>
    </message>
    <message>
        <source>Download the raw file, not its page.</source>
        <translation>ページではなく、raw ファイルをダウンロードしてください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file is too short to be a model: it ends after {0} bytes.</source>
        <translation>ファイルが {0} バイトしかなく、モデルとしては短すぎます。</translation>
    </message>
    <message>
        <source>This is UTF-16 text.</source>
        <translation>これは UTF-16 のテキストです。</translation>
    </message>
    <message>
        <source>If it holds a C array, save it as UTF-8.</source>
        <translation>C 配列を含む場合は、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros, as an unfinished download does.</source>
        <translation>ファイルの先頭がすべてゼロです。ダウンロードが完了していない可能性があります。</translation>
    </message>
    <message>
        <source>The model is truncated or damaged: an offset or length in it leads outside the file&apos;s {0} bytes, or to no valid table.</source>
        <translation>モデルが途中で切れているか、壊れています。オフセットか長さが、ファイルの {0} バイトの外か無効なテーブルを指しています。</translation>
    </message>
    <message>
        <source>The model has {0} {1}; the limit is {2}.</source>
        <translation>モデルの{1}は {0} 個です。上限は {2} です。</translation>
    </message>
    <message>
        <source>subgraphs</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>The model repeats its lists so often that it exceeds the limit on memory.</source>
        <translation>モデル内でリストの繰り返しが多すぎ、メモリの上限を超えます。</translation>
    </message>
    <message>
        <source>The model is truncated: a buffer of {0} bytes at offset {1} lies past the end of the file, which has {2} bytes.</source>
        <translation>モデルが途中で切れています。オフセット {1} にある {0} バイトのバッファーが、{2} バイトのファイルの末尾を越えています。</translation>
    </message>
    <message>
        <source>Tensor #{0}</source>
        <translation>テンソル #{0}</translation>
    </message>
    <message>
        <source>A metadata entry</source>
        <translation>メタデータの項目</translation>
    </message>
    <message>
        <source>{0} refers to buffer {1}, which does not exist: the model has {2} buffers.</source>
        <translation>{0} が存在しないバッファー {1} を参照しています。モデルのバッファーは {2} 個です。</translation>
    </message>
    <message>
        <source>dimensions in one tensor</source>
        <translation>テンソル 1 つあたりの次元</translation>
    </message>
    <message>
        <source>Operator #{0} refers to operator code {1}, which does not exist: the model has {2}.</source>
        <translation>オペレーター #{0} が存在しないオペレーターコード {1} を参照しています。モデルにあるのは {2} 個です。</translation>
    </message>
    <message>
        <source>The tensor has {0} values; at most {1} can be expanded at once.</source>
        <translation>テンソルの値は {0} 個ですが、一度に展開できるのは {1} 個までです。</translation>
    </message>
    <message>
        <source>The .npy file&apos;s header is damaged.</source>
        <translation>.npy ファイルのヘッダーが壊れています。</translation>
    </message>
    <message>
        <source>Save the array again with numpy.save.</source>
        <translation>numpy.save で配列を保存し直してください。</translation>
    </message>
    <message>
        <source>The .npy file holds elements of type &quot;{0}&quot;, which no tensor has.</source>
        <translation>.npy ファイルの要素型「{0}」は、テンソルにはない型です。</translation>
    </message>
    <message>
        <source>Convert the array with astype to little-endian integers or floats.</source>
        <translation>astype でリトルエンディアンの整数か浮動小数点に変換してください。</translation>
    </message>
    <message>
        <source>This is not a NumPy .npy file.</source>
        <translation>これは NumPy の .npy ファイルではありません。</translation>
    </message>
    <message>
        <source>The .npy file is truncated: {0} bytes are too few for {1} of {2}.</source>
        <translation>.npy ファイルが途中で切れています。{1} ({2}) には {0} バイトでは足りません。</translation>
    </message>
    <message>
        <source>{0} refers to tensor {1}, which does not exist: the subgraph has {2} tensors.</source>
        <translation>{0} が存在しないテンソル {1} を参照しています。サブグラフのテンソルは {2} 個です。</translation>
    </message>
    <message>
        <source>{0} refers to subgraph {1}, which does not exist: the model has {2}.</source>
        <translation>{0} が存在しないサブグラフ {1} を参照しています。モデルにあるのは {2} 個です。</translation>
    </message>
    <message>
        <source>An input or output of subgraph {0}</source>
        <translation>サブグラフ {0} の入力または出力</translation>
    </message>
    <message>
        <source>The quantization of tensor {0}</source>
        <translation>テンソル {0} の量子化</translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation>モデルにサブグラフがありません。</translation>
    </message>
    <message>
        <source>Signature &quot;{0}&quot;</source>
        <translation>シグネチャ「{0}」</translation>
    </message>
    <message>
        <source>its traversal order or its blocks do not match its shape</source>
        <translation>走査順またはブロックが形状と一致しません</translation>
    </message>
    <message>
        <source>the sizes, segments or indices of its level {0} do not match its shape</source>
        <translation>レベル {0} のサイズ、セグメント、またはインデックスが形状と一致しません</translation>
    </message>
    <message>
        <source>its buffer holds fewer than its {0} stored values</source>
        <translation>バッファーの値が、格納されているはずの {0} 個に足りません</translation>
    </message>
    <message>
        <source>The sparse tensor cannot be expanded: {0}.</source>
        <translation>スパーステンソルを展開できません: {0}。</translation>
    </message>
    <message>
        <source>The tensor holds no numbers that can be read.</source>
        <translation>テンソルに読み取れる数値がありません。</translation>
    </message>
    <message>
        <source>The tensor has more blocks than scales or zero points.</source>
        <translation>テンソルのブロック数がスケールまたはゼロ点の数を上回っています。</translation>
    </message>
    <message>
        <source>The tensor holds {0}, not integers.</source>
        <translation>テンソルの内容は {0} で、整数ではありません。</translation>
    </message>
    <message>
        <source>The string tensor is damaged: its offsets lead outside its buffer.</source>
        <translation>文字列テンソルが壊れています。オフセットがバッファーの外を指しています。</translation>
    </message>
    <message>
        <source>The model cannot be written: number {0} of {1} is from a newer schema, and would be lost.</source>
        <translation>モデルを書き出せません。{1} の {0} 番は新しいスキーマのもので、失われてしまいます。</translation>
    </message>
    <message>
        <source>Choose one of {0}.</source>
        <translation>{0} のいずれかを選んでください。</translation>
    </message>
    <message>
        <source>There is no accelerator named &quot;{0}&quot;.</source>
        <translation>「{0}」という名前のアクセラレーターはありません。</translation>
    </message>
    <message>
        <source>No block of this {0} operation fits the NPU&apos;s shared buffer.</source>
        <translation>この {0} 演算のブロックは、どれも NPU の共有バッファーに収まりません。</translation>
    </message>
    <message>
        <source>{0} has no [Board] section.</source>
        <translation>{0} に [Board] セクションがありません。</translation>
    </message>
    <message>
        <source>Pass a vendor&apos;s file with --config, and name its NPU with --accelerator-config.</source>
        <translation>ベンダーのファイルは --config で渡し、NPU は --accelerator-config で指定してください。</translation>
    </message>
    <message>
        <source>{0}, line {1}: the [Board] section has no {2}.</source>
        <translation>{0} の {1} 行目: [Board] セクションに {2} がありません。</translation>
    </message>
    <message>
        <source>{0} was saved by a newer Carina.</source>
        <translation>{0} は新しい Carina で保存されたものです。</translation>
    </message>
    <message>
        <source>There is no board named &quot;{0}&quot;.</source>
        <translation>「{0}」という名前のボードはありません。</translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation>{0} ではありませんか?</translation>
    </message>
    <message>
        <source>A board&apos;s name needs a letter or a digit.</source>
        <translation>ボード名には文字か数字が必要です。</translation>
    </message>
    <message>
        <source>{0} is the name of a preset.</source>
        <translation>{0} はプリセットの名前です。</translation>
    </message>
    <message>
        <source>Give your board another name.</source>
        <translation>ボードに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Cannot remove the board {0}: {1}.</source>
        <translation>ボード {0} を削除できません: {1}。</translation>
    </message>
    <message>
        <source>There is no saved board named &quot;{0}&quot;.</source>
        <translation>「{0}」という名前の保存済みボードはありません。</translation>
    </message>
    <message>
        <source>The command stream gives {0} the reserved mode {1}.</source>
        <translation>コマンドストリームが {0} に予約済みのモード {1} を指定しています。</translation>
    </message>
    <message>
        <source>The command stream has a strided transfer, which Carina cannot read.</source>
        <translation>コマンドストリームに、Carina が読めないストライド付き転送があります。</translation>
    </message>
    <message>
        <source>The NPU register {0} cannot hold {1}.</source>
        <translation>NPU レジスタ {0} に {1} は格納できません。</translation>
    </message>
    <message>
        <source>The command stream needs {0}, but the NPU takes at most {1}.</source>
        <translation>コマンドストリームには {0} 必要ですが、NPU の上限は {1} です。</translation>
    </message>
    <message>
        <source>The driver payload has the COP2 format. Carina reads COP1.</source>
        <translation>ドライバーペイロードは COP2 形式です。Carina が読めるのは COP1 です。</translation>
    </message>
    <message>
        <source>The driver payload does not start with COP1, or is not a whole number of words.</source>
        <translation>ドライバーペイロードが COP1 で始まっていないか、ワード単位の長さではありません。</translation>
    </message>
    <message>
        <source>The driver payload has the action {0}, which the driver refuses.</source>
        <translation>ドライバーペイロードに、ドライバーが拒否するアクション {0} があります。</translation>
    </message>
    <message>
        <source>The driver payload is cut short.</source>
        <translation>ドライバーペイロードが途中で切れています。</translation>
    </message>
    <message>
        <source>The driver payload must have one command stream, after its configuration.</source>
        <translation>ドライバーペイロードには、構成情報の後にコマンドストリームが 1 つ必要です。</translation>
    </message>
    <message>
        <source>The command stream has the unknown command {0} at word {1}.</source>
        <translation>コマンドストリームのワード {1} に不明なコマンド {0} があります。</translation>
    </message>
    <message>
        <source>The command stream ends in the middle of {0}.</source>
        <translation>コマンドストリームが {0} の途中で終わっています。</translation>
    </message>
    <message>
        <source>{0}, line {1}: the section [{2}] is unknown.</source>
        <translation>{0} の {1} 行目: セクション [{2}] は不明です。</translation>
    </message>
    <message>
        <source>{0}, line {1}: the key {2} is unknown, and is ignored.</source>
        <translation>{0} の {1} 行目: キー {2} は不明なため、無視します。</translation>
    </message>
    <message>
        <source>The configuration has no section [{0}{1}].</source>
        <translation>設定にセクション [{0}{1}] がありません。</translation>
    </message>
    <message>
        <source>the name of a section, such as {0}{1}</source>
        <translation>{0}{1} のようなセクション名</translation>
    </message>
    <message>
        <source>a section that does not inherit from this one</source>
        <translation>このセクションを継承していないセクション</translation>
    </message>
    <message>
        <source>The section {0}, on line {1}, has no {2}.</source>
        <translation>{1} 行目のセクション {0} に {2} がありません。</translation>
    </message>
    <message>
        <source>Sram, Dram, OnChipFlash or OffChipFlash</source>
        <translation>Sram、Dram、OnChipFlash、OffChipFlash のいずれか</translation>
    </message>
    <message>
        <source>The configuration offers several choices: {0}.</source>
        <translation>設定には複数の選択肢があります: {0}。</translation>
    </message>
    <message>
        <source>{0} has no sections.</source>
        <translation>{0} にセクションがありません。</translation>
    </message>
    <message>
        <source>Axi0 or Axi1</source>
        <translation>Axi0 または Axi1</translation>
    </message>
    <message>
        <source>Name one with --system-config.</source>
        <translation>--system-config で 1 つ指定してください。</translation>
    </message>
    <message>
        <source>Name one with --memory-mode.</source>
        <translation>--memory-mode で 1 つ指定してください。</translation>
    </message>
    <message>
        <source>The system {0} has no {1}, so the estimate takes that memory to be faster than it may be.</source>
        <translation>システム {0} に {1} がないため、推定ではそのメモリを実際より速く見積もる可能性があります。</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>The system {0} has a clock of {1} Hz.</source>
        <translation>システム {0} のクロックは {1} Hz です。</translation>
    </message>
    <message>
        <source>Give the clock in hertz, such as 400e6.</source>
        <translation>クロックは 400e6 のようにヘルツで指定してください。</translation>
    </message>
    <message>
        <source>The {0} of the system {1} has a figure out of range.</source>
        <translation>システム {1} の {0} に範囲外の数値があります。</translation>
    </message>
    <message>
        <source>A clock scale lies from {0} to {1}, a burst is at least 1 byte, and no figure is negative.</source>
        <translation>クロック比は {0} ～ {1}、バーストは 1 バイト以上で、負の数値は使えません。</translation>
    </message>
    <message>
        <source>Both ports of the system {0} have {1}, so they must have the same figures.</source>
        <translation>システム {0} の両ポートが {1} なので、数値は同じである必要があります。</translation>
    </message>
    <message>
        <source>The memory mode {0} puts the arena in the {1} of {2}, which cannot be written.</source>
        <translation>メモリモード {0} はアリーナを {2} の {1} に置きますが、そこには書き込めません。</translation>
    </message>
    <message>
        <source>Choose Shared_Sram or Sram_Only, or a system with DRAM.</source>
        <translation>Shared_Sram か Sram_Only、または DRAM のあるシステムを選んでください。</translation>
    </message>
    <message>
        <source>The memory mode {0} puts the cache in the {1} of {2}, but it must be in Sram.</source>
        <translation>メモリモード {0} はキャッシュを {2} の {1} に置きますが、Sram に置く必要があります。</translation>
    </message>
    <message>
        <source>The options of an ethos-u operator must be the flexbuffer integer 1.</source>
        <translation>ethos-u オペレーターのオプションは、flexbuffer の整数 1 である必要があります。</translation>
    </message>
    <message>
        <source>An ethos-u operator lacks its payload, constants, scratch or another operand.</source>
        <translation>ethos-u オペレーターにペイロード、定数、スクラッチなどのオペランドが足りません。</translation>
    </message>
    <message>
        <source>The arena plan does not list the model&apos;s {0} tensors.</source>
        <translation>アリーナ計画に、モデルの {0} 個のテンソルが記載されていません。</translation>
    </message>
    <message>
        <source>The arena plan has a negative offset.</source>
        <translation>アリーナ計画に負のオフセットがあります。</translation>
    </message>
    <message>
        <source>The model has commands for both {0} and {1}.</source>
        <translation>モデルに {0} 用と {1} 用の両方のコマンドがあります。</translation>
    </message>
    <message>
        <source>a section name, such as [System_Config.My_Board], must come first</source>
        <translation>最初に [System_Config.My_Board] のようなセクション名が必要です</translation>
    </message>
    <message>
        <source>this is not a section name, a comment or KEY=VALUE</source>
        <translation>セクション名、コメント、キー=値のいずれでもありません</translation>
    </message>
    <message>
        <source>the section name has no closing bracket</source>
        <translation>セクション名に閉じ括弧がありません</translation>
    </message>
    <message>
        <source>the section [{0}] was already given on line {1}</source>
        <translation>セクション [{0}] は {1} 行目にすでにあります</translation>
    </message>
    <message>
        <source>a file may have at most {0} sections</source>
        <translation>1 つのファイルのセクションは {0} 個までです</translation>
    </message>
    <message>
        <source>{0} was already given on line {1}</source>
        <translation>{0} は {1} 行目にすでにあります</translation>
    </message>
    <message>
        <source>a section may have at most {0} keys</source>
        <translation>1 つのセクションのキーは {0} 個までです</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}.</source>
        <translation>{0} の {1} 行目: {2}。</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>0 より大きい数</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>{0} ～ {1} の整数</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2} is &quot;{3}&quot;, but must be {4}.</source>
        <translation>{0} の {1} 行目: {2} は「{3}」ですが、{4} である必要があります。</translation>
    </message>
    <message>
        <source>Put the comment on a line of its own.</source>
        <translation>コメントは独立した行に書いてください。</translation>
    </message>
    <message>
        <source>{0} is not UTF-8 text: it is binary, or was saved as UTF-16.</source>
        <translation>{0} は UTF-8 のテキストではありません。バイナリか、UTF-16 で保存されています。</translation>
    </message>
    <message>
        <source>Save the configuration file as UTF-8.</source>
        <translation>設定ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The tensors &quot;{0}&quot; and &quot;{1}&quot; are live together, and share bytes.</source>
        <translation>テンソル「{0}」と「{1}」は同時に使用されますが、領域が重なっています。</translation>
    </message>
    <message>
        <source>It writes over &quot;{0}&quot;, which is read later.</source>
        <translation>後で読まれる「{0}」を上書きします。</translation>
    </message>
    <message>
        <source>It reads &quot;{0}&quot;, which the delegate passes on only if it is an input.</source>
        <translation>「{0}」を読みますが、デリゲートは入力でなければ渡しません。</translation>
    </message>
    <message>
        <source>{0} of the {1} bytes of &quot;{2}&quot; are never written.</source>
        <translation>「{2}」の {1} バイトのうち {0} バイトが一度も書き込まれません。</translation>
    </message>
    <message>
        <source>TFLite Micro may put this operator&apos;s work buffer on the state &quot;{0}&quot;.</source>
        <translation>TFLite Micro がこのオペレーターの作業バッファーを状態「{0}」に重ねる可能性があります。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; shares bytes with a state.</source>
        <translation>テンソル「{0}」の領域が状態と重なっています。</translation>
    </message>
    <message>
        <source>Outside the first subgraph, TFLite Micro may not find the unplanned state &quot;{0}&quot;.</source>
        <translation>最初のサブグラフ以外では、TFLite Micro が計画外の状態「{0}」を見つけられない可能性があります。</translation>
    </message>
    <message>
        <source>It cannot take {0} input.</source>
        <translation>{0} の入力は扱えません。</translation>
    </message>
    <message>
        <source>With 32 bits or two cores, its input must be NHWC.</source>
        <translation>32 ビットまたは 2 コアの場合、入力は NHWC である必要があります。</translation>
    </message>
    <message>
        <source>Its clamp runs from {0} down to {1}.</source>
        <translation>クランプ範囲が {0} から {1} へ逆転しています。</translation>
    </message>
    <message>
        <source>A sum of 32-bit input cannot use 40-bit accumulators.</source>
        <translation>32 ビット入力の和には 40 ビットアキュムレーターを使えません。</translation>
    </message>
    <message>
        <source>It uses floating-point accumulators.</source>
        <translation>浮動小数点アキュムレーターを使っています。</translation>
    </message>
    <message>
        <source>A maximum or a padded average may ignore its output scale.</source>
        <translation>最大値やパディング付きの平均では、出力スケールが無視される可能性があります。</translation>
    </message>
    <message>
        <source>An input of type {0} has the zero point {1}.</source>
        <translation>型 {0} の入力のゼロ点が {1} です。</translation>
    </message>
    <message>
        <source>It writes one channel, not {0}.</source>
        <translation>書き込むのは 1 チャネルで、{0} チャネルではありません。</translation>
    </message>
    <message>
        <source>Its padding leaves no input.</source>
        <translation>パディングを除くと入力が残りません。</translation>
    </message>
    <message>
        <source>A padded average is at most 8x8, not {0}x{1}.</source>
        <translation>パディング付きの平均は 8x8 までで、{0}x{1} は使えません。</translation>
    </message>
    <message>
        <source>Its kernel spans {0}x{1}, which is over {2} rows or {3} taps.</source>
        <translation>カーネルの範囲 {0}x{1} が、{2} 行または {3} タップを超えています。</translation>
    </message>
    <message>
        <source>It has a stride of {0}.</source>
        <translation>ストライドが {0} です。</translation>
    </message>
    <message>
        <source>It upscales the input of an elementwise or strided operation.</source>
        <translation>要素ごとの演算またはストライド付き演算の入力を拡大しています。</translation>
    </message>
    <message>
        <source>A base or stride of its {0} is not a multiple of {1}.</source>
        <translation>{0} のベースまたはストライドが {1} の倍数ではありません。</translation>
    </message>
    <message>
        <source>Its {0} stream has {1} bytes for {2} channels.</source>
        <translation>{0} ストリームは {2} チャネルに対して {1} バイトです。</translation>
    </message>
    <message>
        <source>The base or length of its {0} stream is not a multiple of 16.</source>
        <translation>{0} ストリームのベースまたは長さが 16 の倍数ではありません。</translation>
    </message>
    <message>
        <source>Its block of {0}x{1}x{2} is not a whole number of micro-blocks.</source>
        <translation>ブロック {0}x{1}x{2} がマイクロブロックの整数倍ではありません。</translation>
    </message>
    <message>
        <source>It cuts {0} channels into blocks of {1}.</source>
        <translation>{0} チャネルを {1} ずつのブロックに分けています。</translation>
    </message>
    <message>
        <source>Its {0} needs {1} banks, but has {2}.</source>
        <translation>{0} には {1} バンク必要ですが、{2} バンクしかありません。</translation>
    </message>
    <message>
        <source>Its input buffer ends at bank {0}, past the accumulators or the last bank.</source>
        <translation>入力バッファーがバンク {0} で終わり、アキュムレーターか最後のバンクを越えています。</translation>
    </message>
    <message>
        <source>Its accumulators end at bank {0} of {1}.</source>
        <translation>アキュムレーターが {1} バンク中のバンク {0} で終わっています。</translation>
    </message>
    <message>
        <source>Its buffers reach into the table banks.</source>
        <translation>バッファーがテーブル用バンクにはみ出しています。</translation>
    </message>
    <message>
        <source>Its accumulators start at bank {0}, in the middle of a granule.</source>
        <translation>アキュムレーターが割り当て単位の途中のバンク {0} から始まっています。</translation>
    </message>
    <message>
        <source>Its table of {0} bytes does not fit from slot {1}.</source>
        <translation>{0} バイトのテーブルはスロット {1} からでは収まりません。</translation>
    </message>
    <message>
        <source>It depends on {0}, which the stream has not written.</source>
        <translation>ストリームが書き込んでいない {0} に依存しています。</translation>
    </message>
    <message>
        <source>{0} has reserved bits set.</source>
        <translation>{0} の予約ビットがセットされています。</translation>
    </message>
    <message>
        <source>{0} asks for something that this NPU lacks.</source>
        <translation>{0} がこの NPU にない機能を要求しています。</translation>
    </message>
    <message>
        <source>A dilated kernel cannot span an even size.</source>
        <translation>膨張カーネルの範囲を偶数にはできません。</translation>
    </message>
    <message>
        <source>Its input and output differ in depth.</source>
        <translation>入力と出力の深さが異なります。</translation>
    </message>
    <message>
        <source>It asks for 4x4 sub-kernels.</source>
        <translation>4x4 のサブカーネルを要求しています。</translation>
    </message>
    <message>
        <source>The driver takes an interrupt for the end of the job.</source>
        <translation>ドライバーは割り込みをジョブの終了とみなします。</translation>
    </message>
    <message>
        <source>The stream does not end with its only STOP.</source>
        <translation>ストリームが唯一の STOP で終わっていません。</translation>
    </message>
    <message>
        <source>An address or the length is not a multiple of 16.</source>
        <translation>アドレスまたは長さが 16 の倍数ではありません。</translation>
    </message>
    <message>
        <source>It moves no bytes.</source>
        <translation>転送するバイトがありません。</translation>
    </message>
    <message>
        <source>It reads the shared buffer, or writes it outside the table banks.</source>
        <translation>共有バッファーを読むか、テーブル用バンク以外に書き込んでいます。</translation>
    </message>
    <message>
        <source>In TFLite an operator never becomes ready: it reads what it, or a later one, writes.</source>
        <translation>TFLite では実行可能にならないオペレーターがあります。自身か後続のオペレーターが書き込むものを読んでいます。</translation>
    </message>
    <message>
        <source>For a delegate TFLite runs operator {0} early, and the plan does not hold in that order.</source>
        <translation>デリゲート使用時に TFLite はオペレーター {0} を早く実行しますが、その順序では計画が成り立ちません。</translation>
    </message>
    <message>
        <source>The delegate finds the plan of the first subgraph only.</source>
        <translation>デリゲートは最初のサブグラフの計画しか参照しません。</translation>
    </message>
    <message>
        <source>It has {0} inputs and {1} outputs; the delegate has room for {2} of each.</source>
        <translation>入力が {0} 個、出力が {1} 個ありますが、デリゲートの上限はそれぞれ {2} 個です。</translation>
    </message>
    <message>
        <source>It uses region {0}, which the delegate&apos;s firmware does not pass.</source>
        <translation>デリゲートのファームウェアが渡さないリージョン {0} を使っています。</translation>
    </message>
    <message>
        <source>A variable is read before CALL_ONCE has assigned it, which TFLite refuses.</source>
        <translation>CALL_ONCE が代入する前に変数が読まれており、TFLite はこれを拒否します。</translation>
    </message>
    <message>
        <source>The commands are for {0}, which Carina cannot check.</source>
        <translation>コマンドは {0} 用で、Carina では検査できません。</translation>
    </message>
    <message>
        <source>The configuration word is not that of an {0}.</source>
        <translation>構成ワードが {0} のものではありません。</translation>
    </message>
    <message>
        <source>The command stream is longer than {0}.</source>
        <translation>コマンドストリームが {0} を超えています。</translation>
    </message>
    <message>
        <source>TFLite Micro refuses a builtin operator that has custom options.</source>
        <translation>TFLite Micro はカスタムオプションを持つ組み込みオペレーターを拒否します。</translation>
    </message>
    <message>
        <source>TFLite Micro refuses the intermediate tensor &quot;{0}&quot;, since it is not empty.</source>
        <translation>中間テンソル「{0}」は空でないため、TFLite Micro に拒否されます。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is declared with {1} bytes, but holds {2}.</source>
        <translation>テンソル「{0}」は {1} バイトと宣言されていますが、実際は {2} バイトです。</translation>
    </message>
    <message>
        <source>The ethos-u operators must share one tensor of constants.</source>
        <translation>ethos-u オペレーターは 1 つの定数テンソルを共有する必要があります。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is stored outside the flatbuffer, where TFLite Micro does not look.</source>
        <translation>テンソル「{0}」は、TFLite Micro が参照しない flatbuffer の外に格納されています。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the file.</source>
        <translation>テンソル「{0}」がファイル内で 16 バイト境界にありません。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the arena.</source>
        <translation>テンソル「{0}」がアリーナ内で 16 バイト境界にありません。</translation>
    </message>
    <message>
        <source>The scratch tensor is not planned at the start of the arena.</source>
        <translation>スクラッチテンソルがアリーナの先頭に計画されていません。</translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; has no place in the arena plan.</source>
        <translation>オペランド「{0}」の場所がアリーナ計画にありません。</translation>
    </message>
    <message>
        <source>The file has {0} arena plans.</source>
        <translation>ファイルにアリーナ計画が {0} 個あります。</translation>
    </message>
    <message>
        <source>The file was compiled for {0}, so the driver of an {1} refuses it.</source>
        <translation>ファイルは {0} 向けにコンパイルされているため、{1} のドライバーは拒否します。</translation>
    </message>
    <message>
        <source>The fast scratch has {0}, and the driver refuses it on a board with {1} of cache.</source>
        <translation>高速スクラッチは {0} あり、キャッシュが {1} のボードではドライバーが拒否します。</translation>
    </message>
    <message>
        <source>The file needs a cache apart from its arena, which the memory mode {0} lacks.</source>
        <translation>ファイルにはアリーナとは別のキャッシュが必要ですが、メモリモード {0} にはありません。</translation>
    </message>
    <message>
        <source>Command {0} ({1}): {2}</source>
        <translation>コマンド {0} ({1}): {2}</translation>
    </message>
    <message>
        <source>Its {0} covers bytes {1} to {2} of region {3}, which has {4}.</source>
        <translation>{0} はリージョン {3} のバイト {1} ～ {2} に及びますが、リージョンのサイズは {4} です。</translation>
    </message>
    <message>
        <source>Its {0} has too many separate pieces to check.</source>
        <translation>{0} は断片が多すぎて検査できません。</translation>
    </message>
    <message>
        <source>It writes to region {0}, which is constant.</source>
        <translation>定数のリージョン {0} に書き込んでいます。</translation>
    </message>
    <message>
        <source>Its source and destination overlap.</source>
        <translation>転送元と転送先が重なっています。</translation>
    </message>
    <message>
        <source>Its weights or scales come from an operation that may still run.</source>
        <translation>重みまたはスケールが、まだ実行中かもしれない演算の結果です。</translation>
    </message>
    <message>
        <source>Its {0} shares bytes with the {1} of command {2}, which may still run; {3} {4} is due.</source>
        <translation>{0} の領域が、まだ実行中かもしれないコマンド {2} の {1} と重なっています。{3} {4} が必要です。</translation>
    </message>
    <message>
        <source>Its block dependency lets it overwrite a table that is still in use.</source>
        <translation>ブロック依存の設定により、使用中のテーブルを上書きする可能性があります。</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but its input allows {1}.</source>
        <translation>ブロック依存は {0} ですが、入力が許すのは {1} です。</translation>
    </message>
    <message>
        <source>No transfer has loaded all of its table.</source>
        <translation>テーブル全体を読み込んだ転送がありません。</translation>
    </message>
    <message>
        <source>Its table has been used as buffer space since it was loaded.</source>
        <translation>テーブルの領域が、読み込み後にバッファーとして使われています。</translation>
    </message>
    <message>
        <source>An operation without a table has run since its table was loaded.</source>
        <translation>テーブルの読み込み後に、テーブルを使わない演算が実行されています。</translation>
    </message>
    <message>
        <source>Its strides or tiles put several outputs on the same bytes.</source>
        <translation>ストライドまたはタイルの設定で、複数の出力が同じバイトに重なっています。</translation>
    </message>
    <message>
        <source>It overwrites part of its {0} before reading it.</source>
        <translation>{0} の一部を、読む前に上書きしています。</translation>
    </message>
    <message>
        <source>Its output overlaps its {0}, though only behind the reads.</source>
        <translation>出力が {0} と重なっていますが、読み終えた部分だけです。</translation>
    </message>
    <message>
        <source>A weight stream is damaged: {0}.</source>
        <translation>重みストリームが壊れています: {0}。</translation>
    </message>
    <message>
        <source>A weight stream does not hold the {0} values that its operation reads.</source>
        <translation>重みストリームに、演算が読む {0} 個の値がありません。</translation>
    </message>
    <message>
        <source>it has no end mark</source>
        <translation>終端マークがありません</translation>
    </message>
    <message>
        <source>a slice has a reserved coding</source>
        <translation>予約済みの符号化を使うスライスがあります</translation>
    </message>
    <message>
        <source>a slice lacks its palette</source>
        <translation>パレットのないスライスがあります</translation>
    </message>
    <message>
        <source>it ends in the middle of a slice</source>
        <translation>スライスの途中で終わっています</translation>
    </message>
    <message>
        <source>a weight is out of range</source>
        <translation>範囲外の重みがあります</translation>
    </message>
    <message>
        <source>An operation&apos;s weights or scales lie outside their region.</source>
        <translation>演算の重みまたはスケールがリージョンの外にあります。</translation>
    </message>
    <message>
        <source>A weight stream has values where its operation expects padding.</source>
        <translation>重みストリームの、パディングであるべき位置に値があります。</translation>
    </message>
    <message>
        <source>An operation has no scale record for channel {0}.</source>
        <translation>演算にチャネル {0} のスケールレコードがありません。</translation>
    </message>
    <message>
        <source>The scale record of channel {0} has its reserved bits set.</source>
        <translation>チャネル {0} のスケールレコードの予約ビットがセットされています。</translation>
    </message>
    <message>
        <source>The plan has {0} offsets for {1} blocks.</source>
        <translation>計画のオフセットは {1} ブロックに対して {0} 個です。</translation>
    </message>
    <message>
        <source>Block {0} is misaligned or outside the arena.</source>
        <translation>ブロック {0} はアラインメントが不正か、アリーナの外にあります。</translation>
    </message>
    <message>
        <source>Blocks {0} and {1} share bytes during step {2}.</source>
        <translation>ブロック {0} と {1} の領域がステップ {2} で重なっています。</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} ほか {1} 個</translation>
    </message>
    <message>
        <source>This model computes in floating point, and the NPU only in integers. So it runs on the CPU.</source>
        <translation>このモデルは浮動小数点で計算しますが、NPU は整数しか扱えません。そのため CPU で実行されます。</translation>
    </message>
    <message>
        <source>The model takes or gives floats, which the CPU converts: {0}.</source>
        <translation>モデルの入力または出力が浮動小数点で、CPU が変換しています: {0}。</translation>
    </message>
    <message>
        <source>Strip the float edges, and pass quantized values with the scale and zero point that the firmware header gives.</source>
        <translation>入出力の float 変換を除去し、ファームウェアのヘッダーにあるスケールとゼロ点で量子化した値を渡してください。</translation>
    </message>
    <message>
        <source>{0} runs on the CPU. {1}</source>
        <translation>{0} は CPU で実行されます。{1}</translation>
    </message>
    <message>
        <source>The model ends on the CPU, with {0}.</source>
        <translation>モデルの末尾は CPU で実行されます: {0}。</translation>
    </message>
    <message>
        <source>Where the count is free, train with a multiple of 16.</source>
        <translation>チャネル数を選べる場合は、16 の倍数で学習してください。</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of the {0}, so it shows the plan but no cycles.</source>
        <translation>Carina は {0} のコマンドをデコードできないため、計画は表示しますが、サイクル数は表示しません。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>オペレーター</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>ファイルサイズ</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Estimated cycles</source>
        <translation>推定サイクル</translation>
    </message>
    <message>
        <source>Operators on the CPU</source>
        <translation>CPU 上のオペレーター</translation>
    </message>
    <message>
        <source>Rough CPU cycles</source>
        <translation>CPU サイクル (概算)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>{0} against {1}</source>
        <translation>{0} と {1} の比較</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Operators that differ</source>
        <translation>相違のあるオペレーター</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Cycles before</source>
        <translation>変更前のサイクル</translation>
    </message>
    <message>
        <source>Cycles after</source>
        <translation>変更後のサイクル</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Fastest that fits</source>
        <translation>収まる範囲で最速</translation>
    </message>
    <message>
        <source>in blocks, or custom</source>
        <translation>ブロック単位またはカスタム</translation>
    </message>
    <message>
        <source>{0} scales on axis {1}</source>
        <translation>軸 {1} にスケール {0} 個</translation>
    </message>
    <message>
        <source>scale {0}, zero point {1}</source>
        <translation>スケール {0}、ゼロ点 {1}</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>{0}, {1} MB/s</source>
        <translation>{0}、{1} MB/s</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>サブグラフ</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>シグネチャ</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>添付ファイル</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>入力と出力</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>アクセラレーター</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>メモリモード</translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation>NPU クロック</translation>
    </message>
    <message>
        <source>Weights in</source>
        <translation>重みの場所</translation>
    </message>
    <message>
        <source>Arena in</source>
        <translation>アリーナの場所</translation>
    </message>
    <message>
        <source>SRAM budget</source>
        <translation>SRAM 予算</translation>
    </message>
    <message>
        <source>Flash budget</source>
        <translation>フラッシュ予算</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Pinned to the CPU</source>
        <translation>CPU に固定</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Tensor arena</source>
        <translation>テンソルアリーナ</translation>
    </message>
    <message>
        <source>{0} bytes</source>
        <translation>{0} バイト</translation>
    </message>
    <message>
        <source>NPU time, estimated</source>
        <translation>NPU 時間 (推定)</translation>
    </message>
    <message>
        <source>{0} ({1} cycles)</source>
        <translation>{0} ({1} サイクル)</translation>
    </message>
    <message>
        <source>CPU time, rough</source>
        <translation>CPU 時間 (概算)</translation>
    </message>
    <message>
        <source>{0} on a {1}</source>
        <translation>{1} で {0}</translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU</source>
        <translation>NPU に {0}、CPU に {1}</translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU, {2} folded away</source>
        <translation>NPU に {0}、CPU に {1}、除去 {2}</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>律速要因</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>アクティベーション</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>最初のステップ</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最後のステップ</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>SRAM against cycles</source>
        <translation>SRAM とサイクル</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>推定時間</translation>
    </message>
    <message>
        <source>{0} ({1} bytes)</source>
        <translation>{0} ({1} バイト)</translation>
    </message>
    <message>
        <source>In this memory mode the arena is in {0}, and the SRAM holds only the NPU&apos;s cache.</source>
        <translation>このメモリモードではアリーナは {0} にあり、SRAM には NPU のキャッシュだけが置かれます。</translation>
    </message>
    <message>
        <source>Replace these operators, end the model before them, or register kernels of your own.</source>
        <translation>これらのオペレーターを置き換えるか、その前でモデルを終えるか、独自のカーネルを登録してください。</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>実行できません</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>収まりません</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まります</translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>コンパイル済み</translation>
    </message>
    <message>
        <source>Of the flash, {0} are the NPU&apos;s weights and tables, and {1} its commands.</source>
        <translation>フラッシュのうち {0} は NPU の重みとテーブル、{1} はコマンドです。</translation>
    </message>
    <message>
        <source>note</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>除去</translation>
    </message>
    <message>
        <source>on-chip flash</source>
        <translation>内蔵フラッシュ</translation>
    </message>
    <message>
        <source>off-chip flash</source>
        <translation>外部フラッシュ</translation>
    </message>
    <message>
        <source>MAC array</source>
        <translation>MAC アレイ</translation>
    </message>
    <message>
        <source>weight decoder</source>
        <translation>重みデコーダー</translation>
    </message>
    <message>
        <source>output stage</source>
        <translation>出力段</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>the NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>staged weights of {0}</source>
        <translation>{0} の先読みした重み</translation>
    </message>
    <message>
        <source>a work buffer of {0}</source>
        <translation>{0} の作業バッファー</translation>
    </message>
    <message>
        <source>rolling rows of tensor {0}, {1}</source>
        <translation>テンソル {0} の循環行、{1}</translation>
    </message>
    <message>
        <source>state tensor {0}, {1}</source>
        <translation>状態テンソル {0}、{1}</translation>
    </message>
    <message>
        <source>tensor {0}, {1}</source>
        <translation>テンソル {0}、{1}</translation>
    </message>
    <message>
        <source>{0} of SRAM</source>
        <translation>SRAM {0}</translation>
    </message>
    <message>
        <source>{0} NPU cycles</source>
        <translation>NPU {0} サイクル</translation>
    </message>
    <message>
        <source>roughly {0} CPU cycles</source>
        <translation>CPU 約 {0} サイクル</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}、{1}</translation>
    </message>
    <message>
        <source>The compiled file does not run {0} unchanged on the CPU, and there is nothing to compare it with: {1}.</source>
        <translation>コンパイル済みファイルは {0} をそのまま CPU で実行しておらず、比較対象もありません: {1}。</translation>
    </message>
    <message>
        <source>The results differ, but the reference kernel of {0} overflows on this input or refuses it.</source>
        <translation>結果は異なりますが、{0} のリファレンスカーネルはこの入力でオーバーフローするか、入力を拒否します。</translation>
    </message>
    <message>
        <source>It shows in tensor {0}: {1}.</source>
        <translation>テンソル {0} に現れています: {1}。</translation>
    </message>
    <message>
        <source>The outputs depend on memory that nothing has written.</source>
        <translation>出力が、何も書き込まれていないメモリに依存しています。</translation>
    </message>
    <message>
        <source>{0} was not run: {1}.</source>
        <translation>{0} は実行されませんでした: {1}。</translation>
    </message>
    <message>
        <source>{0} of {1} values differ, by up to {2}; at [{3}] the simulation gives {4} and the reference {5}</source>
        <translation>{1} 個中 {0} 個の値が最大 {2} 異なります。[{3}] ではシミュレーションが {4}、リファレンスが {5} です</translation>
    </message>
    <message>
        <source>{0} of subgraph {1}</source>
        <translation>サブグラフ {1} の {0}</translation>
    </message>
    <message>
        <source>the weights are not those of the model</source>
        <translation>重みがモデルのものと異なります</translation>
    </message>
    <message>
        <source>weight {0} is {1} in the model and {2} in the compiled file</source>
        <translation>重み {0} はモデルでは {1}、コンパイル済みファイルでは {2} です</translation>
    </message>
    <message>
        <source>the bias is {0} in the model and {1} in the compiled file</source>
        <translation>バイアスはモデルでは {0}、コンパイル済みファイルでは {1} です</translation>
    </message>
    <message>
        <source>the scale is {0} &gt;&gt; {1} in the model and {2} &gt;&gt; {3} in the compiled file</source>
        <translation>スケールはモデルでは {0} &gt;&gt; {1}、コンパイル済みファイルでは {2} &gt;&gt; {3} です</translation>
    </message>
    <message>
        <source>{0} differs in output channel {1}: {2}, at {3}.</source>
        <translation>{0} は出力チャネル {1} で異なります: {2} ({3})。</translation>
    </message>
    <message>
        <source>{0}, from {1}</source>
        <translation>{0} ({1} から)</translation>
    </message>
    <message>
        <source>Tensor {0} differs: {1}.</source>
        <translation>テンソル {0} が異なります: {1}。</translation>
    </message>
    <message>
        <source>The first operator that differs is {0}: {1}.</source>
        <translation>最初に結果が異なるオペレーターは {0} です: {1}。</translation>
    </message>
    <message>
        <source>command {0} of {1} ({2})</source>
        <translation>{1} のコマンド {0} ({2})</translation>
    </message>
    <message>
        <source>{0}, on the CPU</source>
        <translation>{0} (CPU 上)</translation>
    </message>
    <message>
        <source>its arena of {0} is too large to simulate</source>
        <translation>{0} のアリーナは大きすぎてシミュレーションできません</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>a pooling window holds nothing but padding</source>
        <translation>パディングしか含まないプーリングウィンドウがあります</translation>
    </message>
    <message>
        <source>a sum over the depth is known only for one output channel and a 1x1 kernel</source>
        <translation>深さ方向の和の動作は、出力 1 チャネルで 1x1 カーネルの場合しか分かっていません</translation>
    </message>
    <message>
        <source>an elementwise operation is known only without padding and upscaling</source>
        <translation>要素ごとの演算の動作は、パディングも拡大もない場合しか分かっていません</translation>
    </message>
    <message>
        <source>it reaches bytes {0} to {1} of region {2}, which has {3}</source>
        <translation>リージョン {2} のバイト {0} ～ {1} にアクセスしますが、リージョンのサイズは {3} です</translation>
    </message>
    <message>
        <source>a feature map of {0}x{1}x{2} is empty or too large to simulate</source>
        <translation>{0}x{1}x{2} の特徴マップは空か、大きすぎてシミュレーションできません</translation>
    </message>
    <message>
        <source>it writes to region {0}, which is constant or missing</source>
        <translation>定数または存在しないリージョン {0} に書き込んでいます</translation>
    </message>
    <message>
        <source>no table is known that turns {0} into {1}</source>
        <translation>{0} を {1} に変換するテーブルは知られていません</translation>
    </message>
    <message>
        <source>Input {0} is {1}, which cannot hold the {2} values of its array.</source>
        <translation>入力 {0} は {1} で、配列の {2} の値を保持できません。</translation>
    </message>
    <message>
        <source>Save the array in the input&apos;s type, or as float32 with the real values.</source>
        <translation>配列を入力の型で保存するか、実数値の float32 で保存してください。</translation>
    </message>
    <message>
        <source>a tensor of {0} is too large to simulate</source>
        <translation>{0} のテンソルは大きすぎてシミュレーションできません</translation>
    </message>
    <message>
        <source>Give one .npy file for each input, in the model&apos;s order.</source>
        <translation>モデルの順序どおりに、入力ごとに .npy ファイルを 1 つ指定してください。</translation>
    </message>
    <message>
        <source>Input {0} has the shape {1}, and its array {2}.</source>
        <translation>入力 {0} の形状は {1} ですが、配列は {2} です。</translation>
    </message>
    <message>
        <source>The arrays hold different numbers of inferences: {0} and {1}.</source>
        <translation>配列に含まれる推論の回数が異なります: {0} と {1}。</translation>
    </message>
    <message>
        <source>subgraph {0} passes {1} tensors where {2} are expected</source>
        <translation>サブグラフ {0} はテンソルを {1} 個渡しますが、必要なのは {2} 個です</translation>
    </message>
    <message>
        <source>there is no subgraph {0}</source>
        <translation>サブグラフ {0} はありません</translation>
    </message>
    <message>
        <source>its control flow does not end within {0} calls, nested at most {1} deep</source>
        <translation>制御フローが呼び出し {0} 回、入れ子 {1} 段以内で終わりません</translation>
    </message>
    <message>
        <source>{0} lacks an operand</source>
        <translation>{0} のオペランドが足りません</translation>
    </message>
    <message>
        <source>The files differ in how many inputs or outputs they have: {0} and {1}.</source>
        <translation>ファイル間で入力または出力の数が異なります: {0} と {1}。</translation>
    </message>
    <message>
        <source>{0} with scale {1} and zero point {2}</source>
        <translation>スケール {1}、ゼロ点 {2} の {0}</translation>
    </message>
    <message>
        <source>Tensor {0} is {1} in the model and {2} in the compiled file.</source>
        <translation>テンソル {0} はモデルでは {1}、コンパイル済みファイルでは {2} です。</translation>
    </message>
    <message>
        <source>The compiled file lacks the signature {0}.</source>
        <translation>コンパイル済みファイルにシグネチャ {0} がありません。</translation>
    </message>
    <message>
        <source>Checking legality</source>
        <translation>正当性を検査中</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>シミュレーション中</translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on 1 input, by simulation.</source>
        <translation>シミュレーションで、1 個の入力についてリファレンスカーネルと完全に一致します。</translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on {0} inputs, by simulation.</source>
        <translation>シミュレーションで、{0} 個の入力についてリファレンスカーネルと完全に一致します。</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, and the CPU operators are unchanged. Left out, with no kernel here: {0}.</source>
        <translation>NPU で実行される部分はなく、CPU のオペレーターは変更されていません。カーネルがないため除外: {0}。</translation>
    </message>
    <message>
        <source>{0} Left out: {1}, which stays on the CPU and has no kernel here.</source>
        <translation>{0} 除外: {1} (CPU に残り、ここにはカーネルがありません)。</translation>
    </message>
    <message>
        <source>{0} Left out: {1} and {2} more, which stay on the CPU and have no kernel here.</source>
        <translation>{0} 除外: {1} ほか {2} 個 (CPU に残り、ここにはカーネルがありません)。</translation>
    </message>
    <message>
        <source>Does not match the reference kernels. {0}</source>
        <translation>リファレンスカーネルと一致しません。{0}</translation>
    </message>
    <message>
        <source>Not a legal file for the NPU: {0}</source>
        <translation>NPU にとって正当なファイルではありません: {0}</translation>
    </message>
    <message>
        <source>Could not be checked: {0}</source>
        <translation>検査できませんでした: {0}</translation>
    </message>
    <message>
        <source>The model to compare with is itself compiled for an NPU.</source>
        <translation>比較対象のモデル自体が NPU 向けにコンパイルされています。</translation>
    </message>
    <message>
        <source>Give the original model first, and the compiled file second.</source>
        <translation>元のモデルを先に、コンパイル済みファイルを後に指定してください。</translation>
    </message>
    <message>
        <source>This model is already compiled: it has an ethos-u operator.</source>
        <translation>このモデルはコンパイル済みです。ethos-u オペレーターを含んでいます。</translation>
    </message>
    <message>
        <source>Compile the model that it was made from, or inspect this one.</source>
        <translation>コンパイル元のモデルをコンパイルするか、このモデルの内容を調べてください。</translation>
    </message>
    <message>
        <source>There is no operator {0} to pin to the CPU.</source>
        <translation>CPU に固定するオペレーター {0} がありません。</translation>
    </message>
    <message>
        <source>The arena cache size of {0} bytes cannot be met: the smallest schedule needs {1}.</source>
        <translation>アリーナキャッシュサイズ {0} バイトは達成できません。最小のスケジュールでも {1} 必要です。</translation>
    </message>
    <message>
        <source>Give --sram to make a limit that fails the build.</source>
        <translation>ビルドを失敗させる上限にするには --sram を指定してください。</translation>
    </message>
    <message>
        <source>The smallest schedule needs less SRAM.</source>
        <translation>最小のスケジュールなら SRAM が少なくて済みます。</translation>
    </message>
    <message>
        <source>Some operators are pinned to the CPU.</source>
        <translation>CPU に固定されたオペレーターがあります。</translation>
    </message>
    <message>
        <source>This model is not compiled: it has no ethos-u operator.</source>
        <translation>このモデルはコンパイルされていません。ethos-u オペレーターがありません。</translation>
    </message>
    <message>
        <source>Estimating cycles</source>
        <translation>サイクルを推定中</translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation>提案を測定中</translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation>トレードオフを探索中</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size.</source>
        <translation>「{0}」はサイズではありません。</translation>
    </message>
    <message>
        <source>Write one such as 524288, 512K, 512KiB or 1.5M.</source>
        <translation>524288、512K、512KiB、1.5M のように書いてください。</translation>
    </message>
    <message>
        <source>The extension of {0} names no report format.</source>
        <translation>{0} の拡張子はレポート形式ではありません。</translation>
    </message>
    <message>
        <source>Use .html, .json, .csv or .txt. The window also exports PDF.</source>
        <translation>.html、.json、.csv、.txt のいずれかを使ってください。ウィンドウからは PDF もエクスポートできます。</translation>
    </message>
    <message>
        <source>There is no compiled model to export.</source>
        <translation>エクスポートできるコンパイル済みモデルがありません。</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>解析中</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited.</source>
        <translation>コンパイル済みモデルは編集できません。</translation>
    </message>
    <message>
        <source>Edit the model that it was compiled from.</source>
        <translation>コンパイル元のモデルを編集してください。</translation>
    </message>
    <message>
        <source>There is no operator {0}: the model has {1}.</source>
        <translation>オペレーター {0} はありません。モデルにあるのは {1} 個です。</translation>
    </message>
    <message>
        <source>A board named &quot;{0}&quot; is saved already.</source>
        <translation>「{0}」という名前のボードはすでに保存されています。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>It has no usable [System_Config] section.</source>
        <translation>使用できる [System_Config] セクションがありません。</translation>
    </message>
    <message>
        <source>The entry &quot;{0}&quot; is missing or has a wrong value.</source>
        <translation>項目「{0}」がないか、値が正しくありません。</translation>
    </message>
    <message>
        <source>It is not JSON: {0}.</source>
        <translation>JSON ではありません: {0}。</translation>
    </message>
    <message>
        <source>Its format version is {0}, and this Carina reads {1}.</source>
        <translation>形式のバージョンは {0} ですが、この Carina が読めるのは {1} です。</translation>
    </message>
    <message>
        <source>This graph is too large for a {0} file.</source>
        <translation>このグラフは {0} ファイルには大きすぎます。</translation>
    </message>
    <message>
        <source>Fold it first, or export it as SVG.</source>
        <translation>先に折りたたむか、SVG でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>画像の名前は .png、.svg、.pdf のいずれかで終わる必要があります。</translation>
    </message>
    <message>
        <source>There is no graph to export.</source>
        <translation>エクスポートできるグラフがありません。</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>演算数</translation>
    </message>
    <message>
        <source>NPU operations</source>
        <translation>NPU 演算</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an {0}.</source>
        <translation>Carina は {0} のコマンドをデコードできません。</translation>
    </message>
    <message>
        <source>Writing the PDF</source>
        <translation>PDF を書き出し中</translation>
    </message>
    <message>
        <source>This matters only for those that stay on the CPU. Quantizing to int8 helps with most.</source>
        <translation>影響するのは CPU に残るものだけです。多くは int8 への量子化で解決します。</translation>
    </message>
    <message>
        <source>not quantized</source>
        <translation>量子化されていないもの</translation>
    </message>
    <message>
        <source>The data around this operator</source>
        <translation>このオペレーターの前後のデータ</translation>
    </message>
    <message>
        <source>quantized data to be worth a hand-over</source>
        <translation>受け渡しに見合うよう、データが量子化されていること</translation>
    </message>
    <message>
        <source>{0} smaller buffers</source>
        <translation>より小さいバッファー {0} 個</translation>
    </message>
    <message>
        <source>The first operator that differs lies from {0}, whose result is not found, to {1}, where {2}.</source>
        <translation>最初に結果が異なるオペレーターは、結果が見つからない {0} から {1} までの間にあります。そこでは {2}。</translation>
    </message>
    <message>
        <source>arithmetic rather than control flow or stored state</source>
        <translation>制御フローや状態の保持ではなく、演算であること</translation>
    </message>
    <message>
        <source>It costs little by itself. For fewer hand-overs, unroll loops, and pass state as inputs and outputs of the model.</source>
        <translation>それ自体のコストはわずかです。受け渡しを減らすには、ループを展開し、状態をモデルの入出力として渡してください。</translation>
    </message>
    <message>
        <source>The converter loses the weights of a 16-bit layer whose input is always zero, such as a GRU&apos;s first step. Quantize to INT8, or make the first state an input.</source>
        <translation>GRU の最初のステップのように入力が常にゼロの 16 ビット層では、コンバーターが重みを失います。INT8 に量子化するか、最初の状態を入力にしてください。</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s kernel does not take the element type of {0}.</source>
        <translation>TFLite Micro のカーネルは {0} の要素型に対応していません。</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s kernels do not take the element types of {0} operators, such as {1}.</source>
        <translation>TFLite Micro のカーネルは、{1} など {0} 個のオペレーターの要素型に対応していません。</translation>
    </message>
    <message>
        <source>TFLite Micro needs fixed sizes. End the model before this operator, and do the rest in the application.</source>
        <translation>TFLite Micro には固定のサイズが必要です。このオペレーターの前でモデルを終え、残りはアプリケーションで処理してください。</translation>
    </message>
    <message>
        <source>The file gives tensor {0} the shape {1}, but {2} makes it {3}.</source>
        <translation>ファイルではテンソル {0} の形状は {1} ですが、{2} により {3} になります。</translation>
    </message>
    <message>
        <source>Carina works with the second, as TFLite does, and writes it to the compiled file.</source>
        <translation>Carina は TFLite と同じく後者を使い、コンパイル済みファイルにもそれを書きます。</translation>
    </message>
    <message>
        <source>The input of {0} has the shape {1}, which is too small for its window.</source>
        <translation>{0} の入力の形状 {1} は、そのウィンドウには小さすぎます。</translation>
    </message>
    <message>
        <source>{0} drops axis {1} of the shape {2}, whose length is not 1.</source>
        <translation>{0} は形状 {2} の軸 {1} を取り除きますが、その長さは 1 ではありません。</translation>
    </message>
    <message>
        <source>{0} cannot divide the shape {1} into blocks of {2}.</source>
        <translation>{0} は形状 {1} を {2} のブロックに分割できません。</translation>
    </message>
    <message>
        <source>The output of {0} would have a shape that is too large.</source>
        <translation>{0} の出力の形状が大きくなりすぎます。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>中断されました。</translation>
    </message>
    <message>
        <source>Cannot write {0}: it is read-only.</source>
        <translation>{0} に書き込めません: 読み取り専用です。</translation>
    </message>
    <message>
        <source>Make it writable, remove it, or choose another name.</source>
        <translation>書き込み可能にするか、削除するか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Cannot write {0}: that would replace the input {1}.</source>
        <translation>{0} に書き込めません: 入力 {1} を置き換えてしまいます。</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>出力に別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Two of the outputs would be written to {0}.</source>
        <translation>2 つの出力が {0} に書き込まれてしまいます。</translation>
    </message>
    <message>
        <source>The outputs {0} and {1} could be one file.</source>
        <translation>出力 {0} と {1} は同じファイルになる可能性があります。</translation>
    </message>
    <message>
        <source>Give one of them another name or folder.</source>
        <translation>どちらかの名前かフォルダーを変えてください。</translation>
    </message>
    <message>
        <source>{0} cannot be both a file and the folder of {1}.</source>
        <translation>{0} をファイルと {1} のフォルダーの両方にはできません。</translation>
    </message>
    <message>
        <source>the value {0}</source>
        <translation>値 {0}</translation>
    </message>
    <message>
        <source>one with the zero point {0}</source>
        <translation>ゼロ点が {0} のもの</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is computed while the model runs</source>
        <translation>実行時に計算される「{0}」</translation>
    </message>
    <message>
        <source>no pin</source>
        <translation>固定なし</translation>
    </message>
    <message>
        <source>A conversion</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>End the model before the operator whose result has a size that depends on the data.</source>
        <translation>結果のサイズがデータに依存するオペレーターの前でモデルを終えてください。</translation>
    </message>
    <message>
        <source>The NPU operation</source>
        <translation>NPU の演算</translation>
    </message>
    <message>
        <source>one that is known to work on the hardware</source>
        <translation>ハードウェアで動作が分かっているもの</translation>
    </message>
    <message>
        <source>Use a more common form of this layer.</source>
        <translation>この層のより一般的な形を使ってください。</translation>
    </message>
    <message>
        <source>You pinned it to the CPU.</source>
        <translation>CPU に固定されています。</translation>
    </message>
    <message>
        <source>It is in subgraph {0}. A U65 runs only the first subgraph, and no NPU runs a validation subgraph.</source>
        <translation>サブグラフ {0} にあります。U65 は最初のサブグラフだけを実行し、検証用サブグラフはどの NPU も実行しません。</translation>
    </message>
    <message>
        <source>Carina cannot run {0} on the NPU.</source>
        <translation>Carina は {0} を NPU で実行できません。</translation>
    </message>
    <message>
        <source>{0} is control flow or stored state, which only the CPU handles.</source>
        <translation>{0} は制御フローまたは保存された状態で、CPU だけが扱えます。</translation>
    </message>
    <message>
        <source>It converts to or from {0}, and the NPU has only integers.</source>
        <translation>{0} との間の変換ですが、NPU は整数しか扱えません。</translation>
    </message>
    <message>
        <source>It works on {0} data, and the NPU has only integers.</source>
        <translation>{0} のデータを扱いますが、NPU は整数しか扱えません。</translation>
    </message>
    <message>
        <source>Nothing around it is quantized, so handing it to the NPU would gain nothing.</source>
        <translation>周囲に量子化されたものがないため、NPU に渡しても得るものがありません。</translation>
    </message>
    <message>
        <source>It has {0} data, where the NPU takes {1}.</source>
        <translation>データは {0} ですが、NPU が扱えるのは {1} です。</translation>
    </message>
    <message>
        <source>It mixes two types ({0}), where the NPU takes one throughout.</source>
        <translation>2 つの型 ({0}) が混在していますが、NPU では 1 つに揃える必要があります。</translation>
    </message>
    <message>
        <source>The NPU needs {1}. Here the quantization is {0}.</source>
        <translation>NPU には {1} が必要です。ここでの量子化は {0} です。</translation>
    </message>
    <message>
        <source>The size of a tensor ({0}) is known only while the model runs.</source>
        <translation>テンソルのサイズ ({0}) が実行時にしか分かりません。</translation>
    </message>
    <message>
        <source>It has a tensor of {0}, and the NPU takes {1}.</source>
        <translation>{0} のテンソルがありますが、NPU が扱えるのは {1} です。</translation>
    </message>
    <message>
        <source>It uses {0}. The NPU keeps state only for one fused LSTM.</source>
        <translation>{0} を使っています。NPU が状態を保持するのは、融合された LSTM 1 つだけです。</translation>
    </message>
    <message>
        <source>The NPU cannot run it on this shape: {0}.</source>
        <translation>NPU はこの形状では実行できません: {0}。</translation>
    </message>
    <message>
        <source>It scales its values by {0}, and the NPU needs {1}.</source>
        <translation>値を {0} 倍しますが、NPU には {1} が必要です。</translation>
    </message>
    <message>
        <source>It would take {0} NPU operations, and may take {1}.</source>
        <translation>NPU の演算が {0} 個必要になりますが、許されるのは {1} です。</translation>
    </message>
    <message>
        <source>It needs {0}, which is not known to work on the hardware.</source>
        <translation>{0} が必要ですが、ハードウェアで動作するか分かっていません。</translation>
    </message>
    <message>
        <source>The NPU needs a constant for the operand {0}.</source>
        <translation>NPU では、オペランド {0} が定数である必要があります。</translation>
    </message>
    <message>
        <source>The NPU cannot apply its fused activation, {0}.</source>
        <translation>NPU は、融合された活性化 {0} を適用できません。</translation>
    </message>
    <message>
        <source>The NPU cannot run it with the option {0}.</source>
        <translation>NPU はオプション {0} では実行できません。</translation>
    </message>
    <message>
        <source>Its weights are {0}. The NPU takes {1}.</source>
        <translation>重みは {0} です。NPU が扱えるのは {1} です。</translation>
    </message>
    <message>
        <source>Its weights have the zero point {0}. The NPU takes {1}.</source>
        <translation>重みのゼロ点は {0} です。NPU が扱えるのは {1} です。</translation>
    </message>
    <message>
        <source>The weights of one channel add up to {0}, and the NPU&apos;s sums hold {1}.</source>
        <translation>1 チャネルの重みの合計は {0} ですが、NPU の和に収まるのは {1} です。</translation>
    </message>
    <message>
        <source>Its bias has {0}, where the NPU takes {1}.</source>
        <translation>バイアスは {0} ですが、NPU が扱えるのは {1} です。</translation>
    </message>
    <message>
        <source>Its window of {0} is too large. The limits are {1}.</source>
        <translation>{0} のウィンドウは大きすぎます。上限は {1} です。</translation>
    </message>
    <message>
        <source>It needs a padding of {0}. The NPU adds {1}.</source>
        <translation>{0} のパディングが必要です。NPU が追加できるのは {1} です。</translation>
    </message>
    <message>
        <source>It works along an axis of {0}. The NPU takes {1}.</source>
        <translation>{0} の軸に沿って処理します。NPU が扱えるのは {1} です。</translation>
    </message>
    <message>
        <source>One input has {0}, unlike the output. A join on the NPU rescales only UINT8.</source>
        <translation>入力の 1 つが出力と異なり {0} です。NPU での連結が再スケールできるのは UINT8 だけです。</translation>
    </message>
    <message>
        <source>The NPU has no table for {0}. A table holds {1}.</source>
        <translation>NPU には {0} 用のテーブルがありません。テーブルで表せるのは {1} です。</translation>
    </message>
    <message>
        <source>The function is too steep for the NPU&apos;s table: it has a step of {0}, and may have {1}.</source>
        <translation>この関数は NPU のテーブルには急すぎます。段差は {0} で、許されるのは {1} です。</translation>
    </message>
    <message>
        <source>TFLite rounds this sum in floats, which the NPU cannot reproduce exactly.</source>
        <translation>TFLite はこの和を浮動小数点で丸めますが、NPU はそれを正確に再現できません。</translation>
    </message>
    <message>
        <source>It resizes {0}. The NPU needs {1}.</source>
        <translation>リサイズは {0} です。NPU には {1} が必要です。</translation>
    </message>
    <message>
        <source>This LSTM is {0}. The NPU takes {1}.</source>
        <translation>この LSTM は {0} です。NPU が扱えるのは {1} です。</translation>
    </message>
    <message>
        <source>{0} on the shorter side and {1} elements in all for a convolution; {2} on the shorter side and {3} elements for a pooling; {4} elements for an INT16 average</source>
        <translation>畳み込みは短辺 {0}、全体で {1} 要素。プーリングは短辺 {2}、{3} 要素。INT16 の平均は {4} 要素</translation>
    </message>
    <message>
        <source>Use a smaller window or a smaller dilation.</source>
        <translation>ウィンドウかダイレーションを小さくしてください。</translation>
    </message>
    <message>
        <source>its operands are missing or do not fit together</source>
        <translation>オペランドが欠けているか、互いに合いません</translation>
    </message>
    <message>
        <source>an index or a divisor is out of range</source>
        <translation>インデックスまたは除数が範囲外です</translation>
    </message>
    <message>
        <source>an operand is empty, or too large for the kernels here</source>
        <translation>オペランドが空か、ここのカーネルには大きすぎます</translation>
    </message>
    <message>
        <source>the values of an operand are not known</source>
        <translation>オペランドの値が不明です</translation>
    </message>
    <message>
        <source>The file starts with nothing but 0xFF, as erased flash does.</source>
        <translation>ファイルの先頭は、消去済みのフラッシュのように 0xFF だけです。</translation>
    </message>
    <message>
        <source>Check the address that it was read from, and that a model was flashed there.</source>
        <translation>読み出したアドレスと、そこにモデルが書き込まれているかを確認してください。</translation>
    </message>
    <message>
        <source>The model has no input named &quot;{0}&quot;.</source>
        <translation>モデルに「{0}」という入力はありません。</translation>
    </message>
    <message>
        <source>It is not clear which input is to have the shape {0}. Name it, as in NAME={0}.</source>
        <translation>どの入力を形状 {0} にするのか分かりません。NAME={0} のように名前を指定してください。</translation>
    </message>
    <message>
        <source>Its inputs are: {0}.</source>
        <translation>入力は次のとおりです: {0}。</translation>
    </message>
    <message>
        <source>The shape {0} has a size below 1.</source>
        <translation>形状 {0} に 1 未満のサイズがあります。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}, so it cannot be {2}.</source>
        <translation>入力「{0}」の形状は {1} なので、{2} にはできません。</translation>
    </message>
    <message>
        <source>Give all axes, and change only those shown as ?.</source>
        <translation>すべての軸を指定し、? の軸だけを変えてください。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the fixed shape {1}, so it cannot be {2}.</source>
        <translation>入力「{0}」の形状は {1} に固定されているので、{2} にはできません。</translation>
    </message>
    <message>
        <source>Export the model with that shape, or with open sizes.</source>
        <translation>その形状で、またはサイズを未定にしてモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a shape.</source>
        <translation>「{0}」は形状ではありません。</translation>
    </message>
    <message>
        <source>Write sizes of 1 or more, as in 1x96x96x3 or NAME=1x96x96x3.</source>
        <translation>1x96x96x3 や NAME=1x96x96x3 のように、1 以上のサイズを書いてください。</translation>
    </message>
    <message>
        <source>The model leaves the whole shape of its input &quot;{0}&quot; open.</source>
        <translation>モデルの入力「{0}」は形状全体が未定です。</translation>
    </message>
    <message>
        <source>Give it with --input-shape, as in {0}=1x96x96x3.</source>
        <translation>{0}=1x96x96x3 のように --input-shape で指定してください。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}: the model leaves the size of axis {2} open.</source>
        <translation>入力「{0}」の形状は {1} で、軸 {2} のサイズが未定です。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}: the model leaves the sizes of axes {2} and {3} open.</source>
        <translation>入力「{0}」の形状は {1} で、軸 {2} と {3} のサイズが未定です。</translation>
    </message>
    <message>
        <source>Give --input-shape {0}={1}, with a size for each N.</source>
        <translation>各 N にサイズを入れて --input-shape {0}={1} を指定してください。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; is given two shapes: {1} and {2}.</source>
        <translation>入力「{0}」に 2 つの形状が指定されています: {1} と {2}。</translation>
    </message>
    <message>
        <source>tflite-micro or tflite</source>
        <translation>tflite-micro または tflite</translation>
    </message>
    <message>
        <source>Saving would replace {0}, which holds something else.</source>
        <translation>保存すると、別の内容を持つ {0} を置き換えてしまいます。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; would replace the saved board &quot;{1}&quot;: both are {2}.</source>
        <translation>「{0}」は保存済みのボード「{1}」を置き換えてしまいます。どちらも {2} です。</translation>
    </message>
    <message>
        <source>Choose another name, or use that very name to replace it.</source>
        <translation>別の名前を選ぶか、置き換えるにはまったく同じ名前を使ってください。</translation>
    </message>
    <message>
        <source>No stream that has run on a board shows {0}.</source>
        <translation>ボードで動いたストリームに {0} の例はありません。</translation>
    </message>
    <message>
        <source>Its inputs are {0} and {1}, but must have one type.</source>
        <translation>入力は {0} と {1} ですが、同じ型である必要があります。</translation>
    </message>
    <message>
        <source>It cannot turn {0} into {1}.</source>
        <translation>{0} を {1} にはできません。</translation>
    </message>
    <message>
        <source>It pools with 40-bit accumulators, which gave wrong results on Arm&apos;s FPGA. Compile the model again.</source>
        <translation>40 ビットのアキュムレーターでプーリングしていますが、これは Arm の FPGA で誤った結果になりました。モデルをコンパイルし直してください。</translation>
    </message>
    <message>
        <source>The fast scratch is planned on top of the scratch, so the file works only if the firmware gives the NPU&apos;s driver a cache.</source>
        <translation>高速スクラッチがスクラッチと重なって計画されているため、ファームウェアが NPU のドライバーにキャッシュを与える場合にのみ動作します。</translation>
    </message>
    <message>
        <source>Only a full queue, and no DMA_WAIT, shows that an earlier transfer is done.</source>
        <translation>先行する転送の完了を示すのは満杯のキューだけで、DMA_WAIT がありません。</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but no operation comes before it.</source>
        <translation>ブロック依存は {0} ですが、先行する演算がありません。</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but it overwrites what the operation before still uses, which allows {1}.</source>
        <translation>ブロック依存は {0} ですが、直前の演算が使用中の領域を上書きするため、許されるのは {1} です。</translation>
    </message>
    <message>
        <source>{0} of 16-bit input with a zero point</source>
        <translation>ゼロ点のある 16 ビット入力の {0}</translation>
    </message>
    <message>
        <source>an average over a window with a zero point</source>
        <translation>ゼロ点のあるウィンドウの平均</translation>
    </message>
    <message>
        <source>{0} with a window of {1}x{2}</source>
        <translation>ウィンドウが {1}x{2} の {0}</translation>
    </message>
    <message>
        <source>dilation with a stride or a tall window</source>
        <translation>ストライドまたは縦長のウィンドウを伴うダイレーション</translation>
    </message>
    <message>
        <source>{0} with upscaling</source>
        <translation>アップスケールを伴う {0}</translation>
    </message>
    <message>
        <source>{0} with these operands reversed</source>
        <translation>これらのオペランドを入れ替えた {0}</translation>
    </message>
    <message>
        <source>{0} with this rounding</source>
        <translation>この丸めの {0}</translation>
    </message>
    <message>
        <source>{0} with a multiplier of 32 bits</source>
        <translation>32 ビットの乗数を持つ {0}</translation>
    </message>
    <message>
        <source>{0} across the seam of a rolling buffer</source>
        <translation>ローリングバッファーの継ぎ目をまたぐ {0}</translation>
    </message>
    <message>
        <source>{0} with these strides</source>
        <translation>これらのストライドの {0}</translation>
    </message>
    <message>
        <source>operator {0}</source>
        <translation>オペレーター {0}</translation>
    </message>
    <message>
        <source>operators {0}</source>
        <translation>オペレーター {0}</translation>
    </message>
    <message>
        <source>End the model at {0}, and do the rest in the application, for only the results that it needs.</source>
        <translation>{0} でモデルを終え、残りは必要な結果についてだけアプリケーションで処理してください。</translation>
    </message>
    <message>
        <source>For an estimated {0}% of its time the NPU waits for weights from {1}, mostly in {2}.</source>
        <translation>NPU は推定で時間の {0}% を {1} からの重み待ちに費やします。主に {2} です。</translation>
    </message>
    <message>
        <source>Give these layers fewer weights. Pruned and clustered weights compress better.</source>
        <translation>これらの層の重みを減らしてください。枝刈りやクラスタリングをした重みはよく圧縮されます。</translation>
    </message>
    <message>
        <source>The TFLite Micro that comes with this board has no kernel for {0}, so the model will not load in the vendor&apos;s firmware as it is.</source>
        <translation>このボード付属の TFLite Micro には {0} のカーネルがないため、ベンダーのファームウェアのままではモデルを読み込めません。</translation>
    </message>
    <message>
        <source>End the model before that operator, or add its kernel to the firmware.</source>
        <translation>そのオペレーターの前でモデルを終えるか、ファームウェアにカーネルを追加してください。</translation>
    </message>
    <message>
        <source>The file was compiled for the memory mode {0}, not for {1}.</source>
        <translation>ファイルは {1} ではなく、メモリモード {0} 向けにコンパイルされています。</translation>
    </message>
    <message>
        <source>Compile its original again for this target.</source>
        <translation>元のモデルをこのターゲット向けにコンパイルし直してください。</translation>
    </message>
    <message>
        <source>Estimated NPU time</source>
        <translation>NPU の推定時間</translation>
    </message>
    <message>
        <source>Rough CPU time</source>
        <translation>CPU の概算時間</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>gaps between the buffers, whose places must suit the other steps too</source>
        <translation>バッファー間のすき間 (配置は他のステップにも合わせる必要があります)</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s own records and work buffers</source>
        <translation>TFLite Micro 自身の管理データと作業バッファー</translation>
    </message>
    <message>
        <source>the model file</source>
        <translation>モデルファイル</translation>
    </message>
    <message>
        <source>{0} with {1}, at {2} MHz</source>
        <translation>{0}、{1}、{2} MHz</translation>
    </message>
    <message>
        <source>depend on the input&apos;s size</source>
        <translation>入力のサイズによる</translation>
    </message>
    <message>
        <source>Arena cache size</source>
        <translation>アリーナキャッシュのサイズ</translation>
    </message>
    <message>
        <source>Maximum block dependency</source>
        <translation>最大ブロック依存</translation>
    </message>
    <message>
        <source>Tensor alignment</source>
        <translation>テンソルのアライメント</translation>
    </message>
    <message>
        <source>The SRAM at the peak</source>
        <translation>ピーク時の SRAM</translation>
    </message>
    <message>
        <source>SRAM against cycles, on {0}</source>
        <translation>SRAM とサイクル ({0})</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 バイト</translation>
    </message>
    <message>
        <source>On this target the model file lies in the same SRAM, so its {0} count too.</source>
        <translation>このターゲットではモデルファイルも同じ SRAM に置かれるため、その {0} も数えます。</translation>
    </message>
    <message>
        <source>{0} has no kernel for {1}.</source>
        <translation>{0} には {1} のカーネルがありません。</translation>
    </message>
    <message>
        <source>End the model before that operator, and do the rest in the application.</source>
        <translation>そのオペレーターの前でモデルを終え、残りはアプリケーションで処理してください。</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>The model itself is faulty. {0}</source>
        <translation>モデル自体に誤りがあります。{0}</translation>
    </message>
    <message>
        <source>It states the shape {0} for tensor {1}, which is {2} when the model runs.</source>
        <translation>テンソル {1} の形状を {0} としていますが、実行時には {2} です。</translation>
    </message>
    <message>
        <source>{0}% ({1} of {2})</source>
        <translation>{0}% ({1} / {2})</translation>
    </message>
    <message>
        <source>Input {0} holds {1} to {2}, so {3} of the values given were clipped.</source>
        <translation>入力 {0} の範囲は {1} から {2} なので、与えられた値の {3} がクリップされました。</translation>
    </message>
    <message>
        <source>Scale the data as it was scaled for training.</source>
        <translation>学習時と同じようにデータをスケーリングしてください。</translation>
    </message>
    <message>
        <source>For input {0}, {1} of the values given are NaN.</source>
        <translation>入力 {0} に与えられた値の {1} が NaN です。</translation>
    </message>
    <message>
        <source>For input {0}, {1} of the values given are NaN, and were taken as 0.</source>
        <translation>入力 {0} に与えられた値の {1} が NaN で、0 として扱いました。</translation>
    </message>
    <message>
        <source>{0} cannot run, since its operands do not fit together. The shapes of its inputs are {1}.</source>
        <translation>{0} はオペランドが互いに合わないため実行できません。入力の形状は {1} です。</translation>
    </message>
    <message>
        <source>its sizes depend on the data</source>
        <translation>サイズがデータに依存します</translation>
    </message>
    <message>
        <source>A race: {0} meets other data if blocks run as early, and transfers as late, as the waits allow.</source>
        <translation>競合: 待機が許す限りブロックが早く、転送が遅く実行されると、{0} が別のデータに当たります。</translation>
    </message>
    <message>
        <source>A race: {0} meets other data if transfers run as early, and blocks finish as late, as the waits and BLOCKDEP allow.</source>
        <translation>競合: 待機と BLOCKDEP が許す限り転送が早く実行され、ブロックが遅く終わると、{0} が別のデータに当たります。</translation>
    </message>
    <message>
        <source>{0} It does not if the NPU fetches its input in smaller pieces, which is not known.</source>
        <translation>{0} NPU が入力をより小さな単位で読むなら起きませんが、それは分かっていません。</translation>
    </message>
    <message>
        <source>The compiled file has no NPU operator, so there is nothing to simulate.</source>
        <translation>コンパイル済みファイルに NPU のオペレーターがないため、シミュレーションするものがありません。</translation>
    </message>
    <message>
        <source>Looking for races</source>
        <translation>競合を調べています</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, and the CPU operators give the model&apos;s results.</source>
        <translation>NPU で実行されるものはなく、CPU のオペレーターはモデルと同じ結果を返します。</translation>
    </message>
    <message>
        <source>{0} TFLite has no defined result at the scales of {1}, so exact arithmetic stood in.</source>
        <translation>{0} {1} のスケールでは TFLite の結果が未定義のため、厳密な演算で代用しました。</translation>
    </message>
    <message>
        <source>Choose the goal &quot;{0}&quot;.</source>
        <translation>目標に「{0}」を選んでください。</translation>
    </message>
    <message>
        <source>Another schedule needs less SRAM.</source>
        <translation>別のスケジュールなら SRAM が少なくて済みます。</translation>
    </message>
    <message>
        <source>A schedule with more SRAM needs fewer cycles.</source>
        <translation>SRAM を多く使うスケジュールならサイクルが少なくて済みます。</translation>
    </message>
    <message>
        <source>The SRAM has room for the model itself, which spares the wait for weights.</source>
        <translation>SRAM にはモデル自体を置く余裕があり、重み待ちをなくせます。</translation>
    </message>
    <message>
        <source>Choose the memory mode Sram_Only. The firmware must then copy the model to SRAM, and set the NPU&apos;s driver to read it there.</source>
        <translation>メモリモード Sram_Only を選んでください。その場合、ファームウェアはモデルを SRAM にコピーし、NPU のドライバーがそこから読むように設定する必要があります。</translation>
    </message>
    <message>
        <source>The file was compiled for the system {0}, whose figures it does not hold. The estimates are for {1}.</source>
        <translation>ファイルはシステム {0} 向けにコンパイルされていますが、その数値は含まれていません。推定は {1} に対するものです。</translation>
    </message>
    <message>
        <source>Give its board with --board, or its configuration with --config.</source>
        <translation>--board でボードを、または --config で構成を指定してください。</translation>
    </message>
    <message>
        <source>No firmware bundle is written. {0}. {1}</source>
        <translation>ファームウェアバンドルは書き出しません。{0}。{1}</translation>
    </message>
    <message>
        <source>No firmware bundle is written: the file was compiled for the memory mode {0}, not for {1}.</source>
        <translation>ファームウェアバンドルは書き出しません。ファイルは {1} ではなく、メモリモード {0} 向けにコンパイルされています。</translation>
    </message>
    <message>
        <source>Choose the file&apos;s own target, or compile its original again.</source>
        <translation>ファイル自身のターゲットを選ぶか、元のモデルをコンパイルし直してください。</translation>
    </message>
    <message>
        <source>The firmware bundle must name the memory mode that the file was compiled for, and the file does not tell it.</source>
        <translation>ファームウェアバンドルにはコンパイル対象のメモリモードを記す必要がありますが、ファイルからは分かりません。</translation>
    </message>
    <message>
        <source>Choose its board or its memory mode: --board or --memory-mode on the command line.</source>
        <translation>ボードかメモリモードを選んでください。コマンドラインでは --board または --memory-mode です。</translation>
    </message>
    <message>
        <source>{0}. {1}</source>
        <translation>{0}。{1}</translation>
    </message>
    <message>
        <source>Axis {0} of {1} has no size yet.</source>
        <translation>{1} の軸 {0} にはまだサイズがありません。</translation>
    </message>
    <message>
        <source>the first subgraph on a U65, and any but a validation subgraph on a U55 or U85</source>
        <translation>U65 では最初のサブグラフ、U55 と U85 では検証用以外のサブグラフ</translation>
    </message>
    <message>
        <source>{0} of 16-bit input with a multiplier of 32 bits</source>
        <translation>32 ビットの乗数を持つ 16 ビット入力の {0}</translation>
    </message>
    <message>
        <source>The commands are for architecture {0}.{1}, but the NPU has {2}.{3}.</source>
        <translation>コマンドはアーキテクチャ {0}.{1} 向けですが、NPU は {2}.{3} です。</translation>
    </message>
    <message>
        <source>Its output has the zero point {0}, which does not fit 8 bits.</source>
        <translation>出力のゼロ点 {0} が 8 ビットに収まりません。</translation>
    </message>
    <message>
        <source>A sum over the depth cannot use 48-bit accumulators.</source>
        <translation>深さ方向の和には 48 ビットアキュムレーターを使えません。</translation>
    </message>
    <message>
        <source>It cannot have a window of {0}x{1}.</source>
        <translation>{0}x{1} のウィンドウは使えません。</translation>
    </message>
    <message>
        <source>Its outputs do not span its input.</source>
        <translation>出力が入力の範囲と一致しません。</translation>
    </message>
    <message>
        <source>It cannot transpose or reverse its output in this way.</source>
        <translation>この方法では出力を転置または反転できません。</translation>
    </message>
    <message>
        <source>It cannot use a micro-block of {0}x{1} on this NPU.</source>
        <translation>この NPU では {0}x{1} のマイクロブロックを使えません。</translation>
    </message>
    <message>
        <source>It keeps sums, which the NPU can do only for one block.</source>
        <translation>和を保持しますが、NPU が保持できるのは 1 ブロック分だけです。</translation>
    </message>
    <message>
        <source>Its block of {0}x{1}x{2} does not fit the NPU&apos;s buffers.</source>
        <translation>ブロック {0}x{1}x{2} が NPU のバッファーに収まりません。</translation>
    </message>
    <message>
        <source>The commands use {0}, which Carina does not decode.</source>
        <translation>コマンドは {0} を使っていますが、Carina はこれをデコードしません。</translation>
    </message>
    <message>
        <source>A weight stream is too short for its operation.</source>
        <translation>重みストリームが演算に対して短すぎます。</translation>
    </message>
    <message>
        <source>No order of weights is known for this micro-block and decoder.</source>
        <translation>このマイクロブロックとデコーダーでの重みの順序は不明です。</translation>
    </message>
    <message>
        <source>{0} with this zero point</source>
        <translation>このゼロ点の {0}</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>ゼロで除算しています</translation>
    </message>
    <message>
        <source>the operation before it has left no sums of this shape</source>
        <translation>直前の演算がこの形状の和を残していません</translation>
    </message>
    <message>
        <source>a value needs more than 32 bits, and what the NPU does then is not known</source>
        <translation>値が 32 ビットを超えており、その場合の NPU の動作は不明です</translation>
    </message>
    <message>
        <source>no operation has left a result of this shape in its chaining buffer</source>
        <translation>チェーンバッファーにこの形状の結果を残した演算がありません</translation>
    </message>
    <message>
        <source>transfers by computed indices</source>
        <translation>計算されたインデックスによる転送</translation>
    </message>
    <message>
        <source>comparisons or logic</source>
        <translation>比較または論理演算</translation>
    </message>
    <message>
        <source>different for the two operands</source>
        <translation>2 つのオペランドで異なる</translation>
    </message>
    <message>
        <source>one scale for both, or 8 bits</source>
        <translation>両方に共通のスケール、または 8 ビット</translation>
    </message>
    <message>
        <source>It needs {0}, which only an Ethos-U85 has.</source>
        <translation>{0}が必要ですが、これは Ethos-U85 にしかありません。</translation>
    </message>
    <message>
        <source>The NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>an Ethos-U85</source>
        <translation>Ethos-U85</translation>
    </message>
    <message>
        <source>Move it to the start or the end of the network, or use a chip with a U85.</source>
        <translation>ネットワークの先頭か末尾に移すか、U85 搭載のチップを使ってください。</translation>
    </message>
    <message>
        <source>division</source>
        <translation>除算</translation>
    </message>
    <message>
        <source>A chained result must go to the next operation, an elementwise one with the same shape and block.</source>
        <translation>チェーンされた結果は、形状とブロックが同じ次の要素ごとの演算に渡す必要があります。</translation>
    </message>
    <message>
        <source>A chain has at most {0} operations, and {1} inputs from memory.</source>
        <translation>チェーンの演算は最大 {0} 個、メモリからの入力は最大 {1} 個です。</translation>
    </message>
    <message>
        <source>the index {0} is out of range, and what the NPU does then is not known</source>
        <translation>インデックス {0} が範囲外で、その場合の NPU の動作は不明です</translation>
    </message>
    <message>
        <source>{0} breaks the rules of TOSA: {1}.</source>
        <translation>{0} は TOSA の規則に違反しています: {1}。</translation>
    </message>
    <message>
        <source>Export the model again, with fixed sizes.</source>
        <translation>サイズを固定してモデルをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The data of tensor {0} is in a .ptd file, which Carina does not read.</source>
        <translation>テンソル {0} のデータは .ptd ファイルにあり、Carina は読み込みません。</translation>
    </message>
    <message>
        <source>{0} cannot run on the {1}, and the raw format leaves nothing to the CPU. {2} The rule is {3}.</source>
        <translation>{0} は {1} で実行できず、raw 形式では CPU に任せられません。{2} 規則は {3} です。</translation>
    </message>
    <message>
        <source>The model has state or several subgraphs. The raw format holds one graph, and its scratch does not last.</source>
        <translation>モデルに状態または複数のサブグラフがあります。raw 形式が保持するグラフは 1 つで、スクラッチの内容は残りません。</translation>
    </message>
    <message>
        <source>&quot;b&quot;, with one shift throughout that is less than the bits of &quot;a&quot;</source>
        <translation>「b」(全体で同じシフト量で、「a」のビット数未満)</translation>
    </message>
    <message>
        <source>a small power of two as the factor</source>
        <translation>倍率が小さな 2 のべき乗であること</translation>
    </message>
    <message>
        <source>The input or output {0} is constant, empty or of {1}. The raw format has only computed ones, of up to 32 bits.</source>
        <translation>入力または出力 {0} は定数、空、または {1} です。raw 形式で使えるのは、計算される 32 ビット以下のものだけです。</translation>
    </message>
    <message>
        <source>Export the model without it, or with a narrower type.</source>
        <translation>それを除くか、より狭い型にしてモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>its operand &quot;{0}&quot; is {1} {2}</source>
        <translation>オペランド「{0}」が {1} {2} です</translation>
    </message>
    <message>
        <source>its operand &quot;{0}&quot; has a value out of range</source>
        <translation>オペランド「{0}」に範囲外の値があります</translation>
    </message>
    <message>
        <source>its attribute &quot;{0}&quot; is out of range</source>
        <translation>属性「{0}」が範囲外です</translation>
    </message>
    <message>
        <source>its output is {0}, but its inputs and attributes give {1}</source>
        <translation>出力は {0} ですが、入力と属性からは {1} になります</translation>
    </message>
    <message>
        <source>its output is of {0}</source>
        <translation>出力の型が {0} です</translation>
    </message>
    <message>
        <source>it has {0} inputs and {1} outputs</source>
        <translation>入力が {0} 個、出力が {1} 個あります</translation>
    </message>
    <message>
        <source>it works on a tensor of the open shape {0}</source>
        <translation>形状が未確定のテンソル {0} を扱っています</translation>
    </message>
    <message>
        <source>The block &quot;{0}&quot; of an Ethos-U delegate is missing or damaged.</source>
        <translation>Ethos-U デリゲートのブロック「{0}」がないか、壊れています。</translation>
    </message>
    <message>
        <source>Compile the network again.</source>
        <translation>ネットワークをコンパイルし直してください。</translation>
    </message>
    <message>
        <source>An NPU part has a region of {0} bytes; the limit is 2 GiB.</source>
        <translation>NPU 部分に {0} バイトの領域があります。上限は 2 GiB です。</translation>
    </message>
    <message>
        <source>An input or output of the NPU has elements of {0} bytes. ExecuTorch takes 1, 2 or 4.</source>
        <translation>NPU の入力または出力の要素が {0} バイトです。ExecuTorch が扱えるのは 1、2、4 です。</translation>
    </message>
    <message>
        <source>An input or output of {0} at offset {1} lies outside the NPU&apos;s scratch of {2} bytes.</source>
        <translation>オフセット {1} にある {0} の入力または出力が、{2} バイトの NPU スクラッチの外にあります。</translation>
    </message>
    <message>
        <source>The program refers to number {0} of its {1}, but has only {2}.</source>
        <translation>プログラムは{1}の {0} 番を参照していますが、{2} 個しかありません。</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>delegates</source>
        <translation>デリゲート</translation>
    </message>
    <message>
        <source>The data &quot;{0}&quot; of an Ethos-U delegate is in another file.</source>
        <translation>Ethos-U デリゲートのデータ「{0}」は別のファイルにあります。</translation>
    </message>
    <message>
        <source>Export the program with its data inside.</source>
        <translation>データを内部に含めてプログラムをエクスポートしてください。</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>セグメント</translation>
    </message>
    <message>
        <source>bytes of planned memory</source>
        <translation>計画済みメモリのバイト数</translation>
    </message>
    <message>
        <source>values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>An Ethos-U delegate is called with {0} tensors, but was compiled for {1}.</source>
        <translation>Ethos-U デリゲートが {0} 個のテンソルで呼び出されていますが、{1} 個用にコンパイルされています。</translation>
    </message>
    <message>
        <source>The array &quot;{0}&quot; of the raw file is missing, or has the wrong type or size.</source>
        <translation>raw ファイルの配列「{0}」がないか、型またはサイズが正しくありません。</translation>
    </message>
    <message>
        <source>The raw file keeps state between inferences, which Carina cannot follow.</source>
        <translation>この raw ファイルは推論間で状態を保持しており、Carina は追跡できません。</translation>
    </message>
    <message>
        <source>Export it to TOSA with ExecuTorch, or convert it with litert-torch, and open that file.</source>
        <translation>ExecuTorch で TOSA にエクスポートするか litert-torch で変換し、そのファイルを開いてください。</translation>
    </message>
    <message>
        <source>This is an ExecuTorch program of the format {0}. Carina reads ET12.</source>
        <translation>これは形式 {0} の ExecuTorch プログラムです。Carina が読めるのは ET12 です。</translation>
    </message>
    <message>
        <source>Export the network again with ExecuTorch 1.0 or later, which writes TOSA 1.0.</source>
        <translation>TOSA 1.0 を出力する ExecuTorch 1.0 以降でネットワークをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>This is an ExecuTorch .ptd file, which holds weights and no graph.</source>
        <translation>これは ExecuTorch の .ptd ファイルで、重みだけを含みグラフはありません。</translation>
    </message>
    <message>
        <source>Open the .pte file that goes with it.</source>
        <translation>対応する .pte ファイルを開いてください。</translation>
    </message>
    <message>
        <source>Open a .tflite, .tosa, .pte or .circle file, or a C array.</source>
        <translation>.tflite、.tosa、.pte、.circle ファイル、または C 配列を開いてください。</translation>
    </message>
    <message>
        <source>This is text, and no C array in it holds a model.</source>
        <translation>これはテキストで、モデルを含む C 配列はありません。</translation>
    </message>
    <message>
        <source>This looks like a TOSA file from before 1.0, which has no identifier.</source>
        <translation>識別子のない、1.0 より前の TOSA ファイルのようです。</translation>
    </message>
    <message>
        <source>The model has the operator code {0}, which is far beyond all of TFLite&apos;s.</source>
        <translation>モデルに演算子コード {0} がありますが、TFLite のどのコードよりもはるかに大きい値です。</translation>
    </message>
    <message>
        <source>This TOSA file states no version, so it is from before 1.0.</source>
        <translation>この TOSA ファイルにはバージョンがないため、1.0 より前のものです。</translation>
    </message>
    <message>
        <source>This is TOSA {0}. Carina reads TOSA 1.0 and later.</source>
        <translation>これは TOSA {0} です。Carina が読めるのは TOSA 1.0 以降です。</translation>
    </message>
    <message>
        <source>This is a draft of TOSA {0}, which numbers its operators and types differently.</source>
        <translation>これは TOSA {0} の草案で、演算子と型の番号が異なります。</translation>
    </message>
    <message>
        <source>This is TOSA {0}, which is newer than Carina.</source>
        <translation>これは Carina より新しい TOSA {0} です。</translation>
    </message>
    <message>
        <source>Two tensors of one block have the name &quot;{0}&quot;.</source>
        <translation>同じブロックの 2 つのテンソルが「{0}」という名前です。</translation>
    </message>
    <message>
        <source>The graph uses the tensor &quot;{0}&quot;, but does not declare it.</source>
        <translation>グラフはテンソル「{0}」を使っていますが、宣言していません。</translation>
    </message>
    <message>
        <source>A CLAMP lacks one of its limits.</source>
        <translation>CLAMP の上限または下限がありません。</translation>
    </message>
    <message>
        <source>The graph calls the region &quot;{0}&quot;, which it lacks.</source>
        <translation>グラフは存在しないリージョン「{0}」を呼び出しています。</translation>
    </message>
    <message>
        <source>The graph has the operator number {0}, which is far beyond all of TOSA&apos;s.</source>
        <translation>グラフに演算子番号 {0} がありますが、TOSA のどの番号よりもはるかに大きい値です。</translation>
    </message>
    <message>
        <source>A {0} lacks its attributes, or has those of another operator.</source>
        <translation>{0} に属性がないか、別の演算子の属性が付いています。</translation>
    </message>
    <message>
        <source>Carina reads {0} files, but does not edit or write them.</source>
        <translation>Carina は {0} ファイルを読み込みますが、編集や書き出しはしません。</translation>
    </message>
    <message>
        <source>Change the network in PyTorch, and export it again.</source>
        <translation>PyTorch でネットワークを変更し、エクスポートし直してください。</translation>
    </message>
    <message>
        <source>{0} run on the CPU. {1}</source>
        <translation>{0} は CPU で実行されます。{1}</translation>
    </message>
    <message>
        <source>That is the choice of the file&apos;s compiler.</source>
        <translation>このファイルのコンパイラーがそう決めました。</translation>
    </message>
    <message>
        <source>{0}, version {1}</source>
        <translation>{0}、バージョン {1}</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>ランタイム</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>スクラッチ</translation>
    </message>
    <message>
        <source>Planned memory and scratch</source>
        <translation>計画済みメモリとスクラッチ</translation>
    </message>
    <message>
        <source>ExecuTorch takes a scratch of {0} from the firmware&apos;s temporary pool. Its planned memory, which holds the inputs and outputs, comes on top.</source>
        <translation>ExecuTorch はファームウェアの一時プールから {0} のスクラッチを確保します。入出力を保持する計画済みメモリは別に必要です。</translation>
    </message>
    <message>
        <source>It has no Ethos-U delegate. ExecuTorch needs {0} of planned memory.</source>
        <translation>Ethos-U デリゲートはありません。ExecuTorch には {0} の計画済みメモリが必要です。</translation>
    </message>
    <message>
        <source>ExecuTorch needs {0} of planned memory, and a scratch of {1} from the firmware&apos;s temporary pool.</source>
        <translation>ExecuTorch には {0} の計画済みメモリと、ファームウェアの一時プールから {1} のスクラッチが必要です。</translation>
    </message>
    <message>
        <source>None of the file&apos;s {0} Ethos-U delegates has the model&apos;s inputs and outputs.</source>
        <translation>ファイルの {0} 個の Ethos-U デリゲートのどれも、モデルの入出力と一致しません。</translation>
    </message>
    <message>
        <source>A .pte does not keep the graph that it was compiled from.</source>
        <translation>.pte にはコンパイル元のグラフが残っていません。</translation>
    </message>
    <message>
        <source>Export the network again with carina_npu.use_in_executorch, which can keep each part&apos;s .tosa file.</source>
        <translation>各部分の .tosa ファイルを保存できる carina_npu.use_in_executorch で、ネットワークをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>{0} model (*{1})</source>
        <translation>{0} モデル (*{1})</translation>
    </message>
    <message>
        <source>The raw file is truncated or damaged: its zip archive cannot be read.</source>
        <translation>raw ファイルが途中で切れているか壊れています。zip アーカイブを読み込めません。</translation>
    </message>
    <message>
        <source>This NPU is slow at products of two activations. The {0} would be at least twice as quick at {1}.</source>
        <translation>この NPU は 2 つのアクティベーションの積が苦手です。{1} は {0} の方が 2 倍以上速く処理できます。</translation>
    </message>
    <message>
        <source>Pin them to the CPU, if the firmware has the CMSIS-NN kernels.</source>
        <translation>ファームウェアに CMSIS-NN カーネルがあれば、CPU に固定してください。</translation>
    </message>
    <message>
        <source>{0} differs: {1}, at {2}.</source>
        <translation>{0} が一致しません: {1}({2})。</translation>
    </message>
    <message>
        <source>Carina cannot compute the integer model&apos;s &quot;{0}&quot;.</source>
        <translation>Carina は整数モデルの「{0}」を計算できません。</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>精度を測定中</translation>
    </message>
    <message>
        <source>The integer model&apos;s input does not suit this data, which loses much before the first operator.</source>
        <translation>整数モデルの入力がこのデータに合わず、最初の演算子の前で多くが失われます。</translation>
    </message>
    <message>
        <source>Measuring ranges</source>
        <translation>範囲を測定中</translation>
    </message>
    <message>
        <source>The metadata entry {0} is damaged.</source>
        <translation>メタデータ項目 {0} が壊れています。</translation>
    </message>
    <message>
        <source>Fitting weights</source>
        <translation>重みを調整中</translation>
    </message>
    <message>
        <source>Give the float model first, and then its integer version as it was before compiling.</source>
        <translation>先に浮動小数点モデルを、次にコンパイル前の整数版を指定してください。</translation>
    </message>
    <message>
        <source>These are not a float TFLite model and an integer one.</source>
        <translation>浮動小数点の TFLite モデルと整数モデルの組ではありません。</translation>
    </message>
    <message>
        <source>The two models have different inputs.</source>
        <translation>2 つのモデルの入力が異なります。</translation>
    </message>
    <message>
        <source>The integer model has nothing like the output &quot;{0}&quot;.</source>
        <translation>整数モデルには出力「{0}」に当たるものがありません。</translation>
    </message>
    <message>
        <source>The two models have no operator in common.</source>
        <translation>2 つのモデルに共通の演算子がありません。</translation>
    </message>
    <message>
        <source>The model has state, control flow or several signatures, and Carina calibrates only plain graphs.</source>
        <translation>モデルに状態、制御フロー、または複数のシグネチャがあります。Carina が校正できるのは単純なグラフだけです。</translation>
    </message>
    <message>
        <source>Export one signature, with its loops unrolled and its state as inputs and outputs.</source>
        <translation>ループを展開し、状態を入出力にして、シグネチャを 1 つだけエクスポートしてください。</translation>
    </message>
    <message>
        <source>{0} has no integer kernel, so it stays in float and runs on the CPU.</source>
        <translation>{0} には整数カーネルがないため、浮動小数点のまま CPU で実行されます。</translation>
    </message>
    <message>
        <source>The model converts from int8 to int16. The NPU, TFLite Micro and current LiteRT run that, but TensorFlow 2.19 does not.</source>
        <translation>このモデルは int8 から int16 へ変換します。NPU、TFLite Micro、現行の LiteRT では実行できますが、TensorFlow 2.19 ではできません。</translation>
    </message>
    <message>
        <source>An output joins scores with much larger values, such as boxes. It is int16, since int8 would lose the scores.</source>
        <translation>ある出力で、スコアがボックスなどのずっと大きな値と連結されています。int8 ではスコアが失われるため、int16 にしました。</translation>
    </message>
    <message>
        <source>For int8 outputs, end the model before they are joined.</source>
        <translation>出力を int8 にするには、連結の前でモデルを終了してください。</translation>
    </message>
    <message>
        <source>Choosing ranges</source>
        <translation>範囲を選択中</translation>
    </message>
    <message>
        <source>Carina cannot run {0}: {1}.</source>
        <translation>Carina は {0} を実行できません: {1}。</translation>
    </message>
    <message>
        <source>End the model before that operator.</source>
        <translation>その演算子の前でモデルを終了してください。</translation>
    </message>
    <message>
        <source>Its range is too narrow, and cuts values off.</source>
        <translation>範囲が狭すぎて、値が切り捨てられています。</translation>
    </message>
    <message>
        <source>Its channels are off by a constant, as with a wrong bias.</source>
        <translation>バイアスが誤っている場合のように、各チャネルが一定量ずれています。</translation>
    </message>
    <message>
        <source>Its error comes from its weights, and not from its output&apos;s steps.</source>
        <translation>誤差は出力の刻みではなく、重みに由来します。</translation>
    </message>
    <message>
        <source>Nearly all its values lie in {0}% of its range, as when an outlier has set that.</source>
        <translation>外れ値で範囲が決まった場合のように、ほぼすべての値が範囲の {0}% に収まっています。</translation>
    </message>
    <message>
        <source>Choosing layers for int16</source>
        <translation>int16 にする層を選択中</translation>
    </message>
    <message>
        <source>Quantize it on your own data: drop a folder of pictures or a .npy on the window, or use `carina quantize`.</source>
        <translation>お手元のデータで量子化してください。画像のフォルダーか .npy をウィンドウにドロップするか、`carina quantize` を使います。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Samples run in the simulator: {0}.</source>
        <translation>シミュレーターで実行したサンプル: {0}。</translation>
    </message>
    <message>
        <source>Samples run: {0}.</source>
        <translation>実行したサンプル: {0}。</translation>
    </message>
    <message>
        <source>{0} The top class is right for {1}.</source>
        <translation>{0}最上位クラスの正解率は {1} です。</translation>
    </message>
    <message>
        <source>The output&apos;s signal is {0} over its error, on {1} samples that calibration did not use.</source>
        <translation>校正に使わなかった {1} 個のサンプルで、出力の信号は誤差を {0} 上回ります。</translation>
    </message>
    <message>
        <source>The output&apos;s signal is {0} over its error, on {1} samples.</source>
        <translation>{1} 個のサンプルで、出力の信号は誤差を {0} 上回ります。</translation>
    </message>
    <message>
        <source>{0} The top class is right for {1}, and in float for {2}.</source>
        <translation>{0}最上位クラスの正解率は {1}、浮動小数点では {2} です。</translation>
    </message>
    <message>
        <source>{0} The top class is the float model&apos;s for {1}.</source>
        <translation>{0}最上位クラスは {1} で浮動小数点モデルと一致します。</translation>
    </message>
    <message>
        <source>{0} is most to blame, with {1} of the error.</source>
        <translation>最大の原因は {0} で、誤差の {1} を占めます。</translation>
    </message>
    <message>
        <source>Quantizing has cost this model much of its accuracy. {0}</source>
        <translation>量子化でこのモデルの精度が大きく下がりました。{0}</translation>
    </message>
    <message>
        <source>Preview as int8, before calibration</source>
        <translation>校正前の int8 プレビュー</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Top classes</source>
        <translation>上位クラス</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>浮動小数点モデル</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>寄与</translation>
    </message>
    <message>
        <source>Signal over error, by operator</source>
        <translation>演算子ごとの信号対誤差比</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>飽和</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>{0} names {1} classes, but the model has {2}.</source>
        <translation>{0} には {1} 個のクラス名がありますが、モデルのクラスは {2} 個です。</translation>
    </message>
    <message>
        <source>{0} holds no samples.</source>
        <translation>{0} にサンプルがありません。</translation>
    </message>
    <message>
        <source>{0} has the shape {1}, but the input &quot;{2}&quot; has {3}.</source>
        <translation>{0} の形状は {1} ですが、入力「{2}」は {3} です。</translation>
    </message>
    <message>
        <source>Give an array with the input&apos;s shape, and the samples along its first axis.</source>
        <translation>入力と同じ形状で、先頭の軸にサンプルを並べた配列を指定してください。</translation>
    </message>
    <message>
        <source>Data is a .npy or .npz file, a JPEG or PNG picture, or a folder of pictures.</source>
        <translation>データは .npy か .npz ファイル、JPEG か PNG の画像、または画像のフォルダーです。</translation>
    </message>
    <message>
        <source>The model has no input to give data to.</source>
        <translation>モデルにデータを渡す入力がありません。</translation>
    </message>
    <message>
        <source>The mean and the deviation need one value each, or one for each of the {0} channels. No deviation may be 0.</source>
        <translation>平均と標準偏差には値を 1 つずつ、または {0} 個のチャネルごとに指定します。標準偏差は 0 にできません。</translation>
    </message>
    <message>
        <source>The folder {0} holds no JPEG or PNG pictures.</source>
        <translation>フォルダー {0} に JPEG や PNG の画像がありません。</translation>
    </message>
    <message>
        <source>{0} cannot be the input of this model, which takes {1} in {2} inputs, and not one picture.</source>
        <translation>このモデルは 1 枚の画像ではなく {2} 個の入力で {1} を受け取るため、{0} は入力にできません。</translation>
    </message>
    <message>
        <source>Give a .npy or .npz file.</source>
        <translation>.npy または .npz ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The model does not say how its pixels are scaled, so they are taken as they are, from 0 to 255.</source>
        <translation>モデルに画素のスケーリングの記載がないため、0～255 のまま使います。</translation>
    </message>
    <message>
        <source>Give the mean and the deviation that it was trained with, such as 127.5 and 127.5 for -1 to 1.</source>
        <translation>学習時の平均と標準偏差を指定してください。たとえば -1～1 なら 127.5 と 127.5 です。</translation>
    </message>
    <message>
        <source>{0} holds {1} arrays, but the model has {2} inputs.</source>
        <translation>{0} には {1} 個の配列がありますが、モデルの入力は {2} 個です。</translation>
    </message>
    <message>
        <source>Give a .npz file with one array for each input, in their order or under their names.</source>
        <translation>入力ごとに 1 つの配列を、入力の順または名前で収めた .npz ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The arrays of {0} hold different numbers of samples: {1} and {2}.</source>
        <translation>{0} の配列でサンプル数が異なります: {1} と {2}。</translation>
    </message>
    <message>
        <source>{0} has {1} labels, but there are {2} samples.</source>
        <translation>{0} のラベルは {1} 個ですが、サンプルは {2} 個です。</translation>
    </message>
    <message>
        <source>The labels of {0} are not the names or numbers of the model&apos;s {1} classes, so no accuracy is given.</source>
        <translation>{0} のラベルがモデルの {1} 個のクラスの名前や番号ではないため、精度は示しません。</translation>
    </message>
    <message>
        <source>Give a list of the classes&apos; names.</source>
        <translation>クラス名の一覧を指定してください。</translation>
    </message>
    <message>
        <source>Sample {0} of {1} holds NaN or infinity.</source>
        <translation>{1} のサンプル {0} に NaN または無限大があります。</translation>
    </message>
    <message>
        <source>Remove that sample, or mend the code that made it.</source>
        <translation>そのサンプルを除くか、生成したコードを直してください。</translation>
    </message>
    <message>
        <source>The picture {0} cannot be read: {1}.</source>
        <translation>画像 {0} を読み込めません: {1}。</translation>
    </message>
    <message>
        <source>Remove it, or save it again as a JPEG or PNG.</source>
        <translation>除くか、JPEG か PNG で保存し直してください。</translation>
    </message>
    <message>
        <source>it has {0} by {1} pixels, and the limit is 120 million in all</source>
        <translation>{0}×{1} 画素ですが、上限は合計 1 億 2000 万画素です</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>Carina cannot give data to a tensor of {0}.</source>
        <translation>Carina は {0} のテンソルにデータを渡せません。</translation>
    </message>
    <message>
        <source>The data runs from {0} to {1}, which is far from the range of the input &quot;{2}&quot;, {3} to {4}.</source>
        <translation>データは {0}～{1} で、入力「{2}」の範囲 {3}～{4} から大きく外れています。</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>モデルを実行中</translation>
    </message>
    <message>
        <source>Carina does not run the CPU kernels of a .pte.</source>
        <translation>Carina は .pte の CPU カーネルを実行しません。</translation>
    </message>
    <message>
        <source>Run one of its parts, as a .tosa or a raw file.</source>
        <translation>その一部を .tosa または raw ファイルとして実行してください。</translation>
    </message>
    <message>
        <source>A compiled model keeps none of its inner tensors.</source>
        <translation>コンパイル済みモデルには内部のテンソルが残りません。</translation>
    </message>
    <message>
        <source>Run the model that it was compiled from.</source>
        <translation>コンパイル元のモデルを実行してください。</translation>
    </message>
    <message>
        <source>There is no tensor {0} or no sample {1}: the model has {2} tensors, and the data {3} samples.</source>
        <translation>テンソル {0} またはサンプル {1} がありません。モデルのテンソルは {2} 個、データのサンプルは {3} 個です。</translation>
    </message>
    <message>
        <source>The model does not compute tensor {0}.</source>
        <translation>モデルはテンソル {0} を計算しません。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a number, or numbers with commas between them.</source>
        <translation>「{0}」は数値でも、コンマ区切りの数値でもありません。</translation>
    </message>
    <message>
        <source>{0} has too few samples to hold some out for a test.</source>
        <translation>{0} はサンプルが少なすぎて、テスト用に取り分けられません。</translation>
    </message>
    <message>
        <source>Give a hundred or more.</source>
        <translation>100 個以上を用意してください。</translation>
    </message>
    <message>
        <source>{1} more findings of the kind &quot;{0}&quot; are not listed.</source>
        <translation>種類「{0}」の所見があと {1} 件ありますが、省略しています。</translation>
    </message>
    <message>
        <source>{0} operators run in float between quantized ones, starting with {1}.</source>
        <translation>{1} から始まる {0} 個の演算子が、量子化された演算子の間で浮動小数点で動作します。</translation>
    </message>
    <message>
        <source>The output of {0} spans {1}, between layers that span {2} and {3}.</source>
        <translation>{0} の出力の範囲幅は {1} で、前後の層は {2} と {3} です。</translation>
    </message>
    <message>
        <source>If an outlier has set that range, small values are lost in it. Measure the accuracy against the float model.</source>
        <translation>外れ値がこの範囲を決めた場合、小さな値は失われます。浮動小数点モデルと比べて精度を測定してください。</translation>
    </message>
    <message>
        <source>{0} puts input {1}, of range {2}, on one scale with values of range {3}. That leaves it only {4} of the levels.</source>
        <translation>{0} は、範囲 {2} の入力 {1} を範囲 {3} の値と同じスケールにします。この入力には {4} 段階しか残りません。</translation>
    </message>
    <message>
        <source>The size of the output of {0} is known only while the model runs: its shape is {1}. Memory and cycles leave it out, and all that takes its size from it.</source>
        <translation>{0} の出力サイズは実行時にしか分かりません（形状は {1}）。これと、これにサイズが依存するものは、メモリとサイクルに含まれません。</translation>
    </message>
    <message>
        <source>a name of letters, digits, dots and underscores</source>
        <translation>英字、数字、ピリオド、アンダースコアからなる名前</translation>
    </message>
    <message>
        <source>a 32-bit address on a 16-byte boundary, such as 0x3AB7B000</source>
        <translation>16 バイト境界の 32 ビットアドレス（例: 0x3AB7B000）</translation>
    </message>
    <message>
        <source>flashed if there is a model_address, and else linked, openmv or delegate</source>
        <translation>model_address がある場合は flashed、それ以外は linked、openmv、delegate のいずれか</translation>
    </message>
    <message>
        <source>The number of arrays, {1}, is not the number of the model&apos;s inputs, {0}.</source>
        <translation>配列の数（{1}）がモデルの入力数（{0}）と一致しません。</translation>
    </message>
    <message>
        <source>Carina cannot read this file as a model: it lacks the identifier TFL3, CIR0, TOSA or ET12.</source>
        <translation>このファイルはモデルとして読めません。識別子 TFL3、CIR0、TOSA、ET12 のいずれもありません。</translation>
    </message>
    <message>
        <source>This is not a float model: Carina quantizes TFLite models whose activations are all floats.</source>
        <translation>これは浮動小数点モデルではありません。Carina が量子化するのは、活性値がすべて浮動小数点の TFLite モデルです。</translation>
    </message>
    <message>
        <source>The constant &quot;{0}&quot; holds a value that is infinite or NaN.</source>
        <translation>定数「{0}」に無限大または NaN が含まれています。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is infinite or NaN on this data.</source>
        <translation>このデータでは、テンソル「{0}」が無限大または NaN になります。</translation>
    </message>
    <message>
        <source>{0} run on the CPU for one reason. Take {1}: {2}</source>
        <translation>{0} は同じ理由で CPU で動作します。{1} の場合: {2}</translation>
    </message>
    <message>
        <source>The NPU works on channels in groups of up to 16, so {0} channels are padded to {1}. This affects {2}.</source>
        <translation>NPU はチャネルを最大 16 個ずつ処理するため、{0} チャネルは {1} に切り上げられます。該当するのは {2} です。</translation>
    </message>
    <message>
        <source>No schedule is small enough.</source>
        <translation>十分に小さいスケジュールがありません。</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer channels at the peak.</source>
        <translation>モデルの入力を小さくするか、ピーク時のチャネル数を減らしてください。</translation>
    </message>
    <message>
        <source>The model can end before {0}, and keep every trained layer.</source>
        <translation>学習済みの層をすべて残したまま、{0} の手前でモデルを終了できます。</translation>
    </message>
    <message>
        <source>The model can end {0} operators early, and keep every trained layer. It loses {1}.</source>
        <translation>学習済みの層をすべて残したまま、演算子 {0} 個分早くモデルを終了できます。除かれるのは {1} です。</translation>
    </message>
    <message>
        <source>As int8 it would take about {0} of SRAM, {1} of flash and an estimated {2} on the NPU, with {3} on the CPU.</source>
        <translation>int8 では SRAM 約 {0}、フラッシュ {1}、NPU で推定 {2} を要します。CPU 上: {3}。</translation>
    </message>
    <message>
        <source>{0} The same holds for at least {1} other operators.</source>
        <translation>{0} ほかに少なくとも {1} 個の演算子も同様です。</translation>
    </message>
    <message>
        <source>At the peak it needs {0}:</source>
        <translation>ピーク時には {0} が必要です:</translation>
    </message>
    <message>
        <source>The peak is at {0}, where it needs {1}:</source>
        <translation>ピークは {0} で、{1} が必要です:</translation>
    </message>
    <message>
        <source>– {0} for {1}</source>
        <translation>– {1}: {0}</translation>
    </message>
    <message>
        <source>It saves {0}.</source>
        <translation>{0} を節約します。</translation>
    </message>
    <message>
        <source>It costs {0}.</source>
        <translation>{0} を余分に要します。</translation>
    </message>
    <message>
        <source>It saves {0}, and costs {1}.</source>
        <translation>{0} を節約し、{1} を余分に要します。</translation>
    </message>
    <message>
        <source>Compiled with this change, the model fits.</source>
        <translation>この変更を加えてコンパイルすると、モデルは収まります。</translation>
    </message>
    <message>
        <source>Compiled with this change, the model fits. {0}</source>
        <translation>この変更を加えてコンパイルすると、モデルは収まります。{0}</translation>
    </message>
    <message>
        <source>{0} Carina compiled the change to find out.</source>
        <translation>{0} 実際に変更をコンパイルして確かめました。</translation>
    </message>
    <message>
        <source>{0} That is an estimate.</source>
        <translation>{0} これは推定値です。</translation>
    </message>
    <message>
        <source>The log is from another compiled model: the board ran {0} with the id {1}, and this one has the id {2}.</source>
        <translation>このログは別のコンパイル済みモデルのものです。ボードが実行したのは ID {1} の {0} で、このモデルの ID は {2} です。</translation>
    </message>
    <message>
        <source>Use the model file of the bundle that the board ran, or the same settings as for that bundle.</source>
        <translation>ボードで実行したバンドルのモデルファイルか、そのバンドルと同じ設定を使ってください。</translation>
    </message>
    <message>
        <source>The self-test&apos;s line in this log is cut short or garbled.</source>
        <translation>このログのセルフテストの行は、途中で切れているか文字化けしています。</translation>
    </message>
    <message>
        <source>Capture it again, whole and on one line.</source>
        <translation>行全体を 1 行で記録し直してください。</translation>
    </message>
    <message>
        <source>The log has no line from a self-test.</source>
        <translation>ログにセルフテストの行がありません。</translation>
    </message>
    <message>
        <source>Call the bundle&apos;s self-test on the board, and capture the line that starts with &quot;carina self-test:&quot;.</source>
        <translation>ボードでバンドルのセルフテストを呼び出し、「carina self-test:」で始まる行を記録してください。</translation>
    </message>
    <message>
        <source>Failed. The model in the board&apos;s memory is not the one that was compiled.</source>
        <translation>不合格。ボードのメモリ内のモデルは、コンパイルしたものと異なります。</translation>
    </message>
    <message>
        <source>Flash it again, and check its address or its section.</source>
        <translation>書き込み直し、アドレスまたはセクションを確認してください。</translation>
    </message>
    <message>
        <source>Failed. The model could not be set up.</source>
        <translation>不合格。モデルを初期化できませんでした。</translation>
    </message>
    <message>
        <source>Check that the driver is initialised, with its fast memory if the model has a cache, and that TFLite Micro, if it is used, has the Ethos-U kernel.</source>
        <translation>ドライバーが初期化されていること（キャッシュを使うモデルでは高速メモリも）、TFLite Micro を使う場合は Ethos-U カーネルがあることを確認してください。</translation>
    </message>
    <message>
        <source>Failed. The inference ended with an error.</source>
        <translation>不合格。推論がエラーで終了しました。</translation>
    </message>
    <message>
        <source>Check that the model is compiled for this NPU, and that the NPU can reach the model and the arena.</source>
        <translation>モデルがこの NPU 向けにコンパイルされていること、NPU がモデルとアリーナにアクセスできることを確認してください。</translation>
    </message>
    <message>
        <source>Failed. Output {0} differs from the simulator&apos;s.</source>
        <translation>不合格。出力 {0} がシミュレーターの結果と異なります。</translation>
    </message>
    <message>
        <source>Failed. The result of NPU call {0} differs from the simulator&apos;s.</source>
        <translation>不合格。NPU 呼び出し {0} の結果がシミュレーターの結果と異なります。</translation>
    </message>
    <message>
        <source>Failed, with the cause &quot;{0}&quot;.</source>
        <translation>不合格。原因は「{0}」です。</translation>
    </message>
    <message>
        <source>Check the data cache and the driver&apos;s memory mode, and then run the board tests to find the setting at fault.</source>
        <translation>データキャッシュとドライバーのメモリモードを確認し、ボードテストを実行して原因の設定を特定してください。</translation>
    </message>
    <message>
        <source>Of the {0} runs in the log, {1} failed.</source>
        <translation>ログ内の {0} 回の実行のうち {1} 回が不合格です。</translation>
    </message>
    <message>
        <source>Not checked. The model ran, but none of its results can be compared bit for bit.</source>
        <translation>未検証。モデルは動作しましたが、ビット単位で比較できる結果がありません。</translation>
    </message>
    <message>
        <source>Passed. Every result that was compared is the simulator&apos;s.</source>
        <translation>合格。比較した結果はすべてシミュレーターと一致します。</translation>
    </message>
    <message>
        <source>One operator was not checked, since the CPU&apos;s kernels may differ in the last bit.</source>
        <translation>CPU のカーネルは最下位ビットが異なる場合があるため、1 個の演算子は検証していません。</translation>
    </message>
    <message>
        <source>{0} operators were not checked, since the CPU&apos;s kernels may differ in the last bit.</source>
        <translation>CPU のカーネルは最下位ビットが異なる場合があるため、{0} 個の演算子は検証していません。</translation>
    </message>
    <message>
        <source>Passed. The board computes what the simulator did.</source>
        <translation>合格。ボードの計算結果はシミュレーターと同じです。</translation>
    </message>
    <message>
        <source>No cycles were counted. The self-test needs the driver&apos;s pmu_ethosu.h on its include path, and a counter that nothing else resets.</source>
        <translation>サイクルは計測されませんでした。セルフテストには、インクルードパス上のドライバーの pmu_ethosu.h と、ほかからリセットされないカウンターが必要です。</translation>
    </message>
    <message>
        <source>The log also has a garbled line, which was passed over.</source>
        <translation>ログには文字化けした行もあり、無視しました。</translation>
    </message>
    <message>
        <source>The board takes as long as estimated</source>
        <translation>ボードの所要時間は推定どおりです</translation>
    </message>
    <message>
        <source>The board takes {0}% more time than estimated</source>
        <translation>ボードの所要時間は推定より {0}% 長いです</translation>
    </message>
    <message>
        <source>The board takes {0}% less time than estimated</source>
        <translation>ボードの所要時間は推定より {0}% 短いです</translation>
    </message>
    <message>
        <source>NPU time at {0} MHz</source>
        <translation>{0} MHz での NPU 時間</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未計測</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>The model keeps the NPU&apos;s commands or weights in another file.</source>
        <translation>このモデルは NPU のコマンドまたは重みを別のファイルに保持しています。</translation>
    </message>
    <message>
        <source>The file leaves the place of tensor {0} to TFLite Micro, so it cannot run without it.</source>
        <translation>このファイルはテンソル {0} の配置を TFLite Micro に任せているため、TFLite Micro なしでは動作しません。</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or compile its original again.</source>
        <translation>TFLite Micro を使うか、元のモデルをコンパイルし直してください。</translation>
    </message>
    <message>
        <source>Longest time</source>
        <translation>時間の上限</translation>
    </message>
    <message>
        <source>Schedule for</source>
        <translation>スケジュールの対象サイズ</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>The {0} slowest of {1} operators</source>
        <translation>{1} 個の演算子のうち最も遅い {0} 個</translation>
    </message>
    <message>
        <source>The model on every board, as a preview in int8</source>
        <translation>各ボードでのモデル（int8 のプレビュー）</translation>
    </message>
    <message>
        <source>The model on every board</source>
        <translation>各ボードでのモデル</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>CPU 上</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>コンパイル不可</translation>
    </message>
    <message>
        <source>The tensor arena is {0}. With no runtime, it holds only the planned tensors.</source>
        <translation>テンソルアリーナは {0} です。ランタイムがないため、計画されたテンソルだけを保持します。</translation>
    </message>
    <message>
        <source>Of the tensor arena, {0} are planned tensors, and TFLite Micro takes {1}.</source>
        <translation>テンソルアリーナのうち {0} は計画されたテンソルで、TFLite Micro が {1} を使います。</translation>
    </message>
    <message>
        <source>In the arena, {0} are work buffers for {1} on the CPU.</source>
        <translation>アリーナのうち {0} は、CPU 上の {1} の作業バッファーです。</translation>
    </message>
    <message>
        <source>It is {0} over the SRAM budget of {1}.</source>
        <translation>SRAM の予算 {1} を {0} 超えています。</translation>
    </message>
    <message>
        <source>It is {0} over the flash budget of {1}.</source>
        <translation>フラッシュの予算 {1} を {0} 超えています。</translation>
    </message>
    <message>
        <source>It takes an estimated {0}, which is {1} over the limit of {2}.</source>
        <translation>推定 {0} かかり、上限 {2} を {1} 超えています。</translation>
    </message>
    <message>
        <source>Carina cannot estimate all of this file&apos;s time, so it cannot hold it to a limit.</source>
        <translation>このファイルの所要時間の全体を推定できないため、上限と比較できません。</translation>
    </message>
    <message>
        <source>TFLite Micro needs fixed sizes, but the size of the output of {0} depends on the data.</source>
        <translation>TFLite Micro には固定サイズが必要ですが、{0} の出力サイズはデータに依存します。</translation>
    </message>
    <message>
        <source>It takes under 1% of the {0} budget.</source>
        <translation>{0} の予算の 1% 未満しか使いません。</translation>
    </message>
    <message>
        <source>It leaves {0} of the {1} budget free.</source>
        <translation>{1} の予算に {0} の空きが残ります。</translation>
    </message>
    <message>
        <source>By the estimate, it leaves {0} of the time limit.</source>
        <translation>推定では、時間の上限まで {0} の余裕があります。</translation>
    </message>
    <message>
        <source>Choose a board or set a budget, to learn whether it fits.</source>
        <translation>収まるかどうかを知るには、ボードを選ぶか予算を設定してください。</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>遅すぎます</translation>
    </message>
    <message>
        <source>The time includes {0} on the CPU, for which the estimate is rough.</source>
        <translation>この時間には CPU 上の {0} が含まれ、その推定は概算です。</translation>
    </message>
    <message>
        <source>Carina finds no schedule that needs less than {0}.</source>
        <translation>{0} より少なくて済むスケジュールは見つかりません。</translation>
    </message>
    <message>
        <source>The smallest schedule that Carina finds needs {0}.</source>
        <translation>見つかった最小のスケジュールは {0} を必要とします。</translation>
    </message>
    <message>
        <source>A .pte is a program for ExecuTorch, and cannot run without it.</source>
        <translation>.pte は ExecuTorch 用のプログラムで、ExecuTorch なしでは動作しません。</translation>
    </message>
    <message>
        <source>Compile the .tosa file of the network instead.</source>
        <translation>代わりにネットワークの .tosa ファイルをコンパイルしてください。</translation>
    </message>
    <message>
        <source>With no runtime the whole model must be on the NPU, but the CPU is left with {0}.</source>
        <translation>ランタイムなしではモデル全体が NPU 上になければなりませんが、CPU に {0} が残ります。</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or edit the model so that it lacks those operators.</source>
        <translation>TFLite Micro を使うか、モデルを編集してこれらの演算子を除いてください。</translation>
    </message>
    <message>
        <source>With no runtime the NPU must compute every output, but {0} is a constant.</source>
        <translation>ランタイムなしでは NPU がすべての出力を計算する必要がありますが、{0} は定数です。</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or export the model without that output.</source>
        <translation>TFLite Micro を使うか、その出力なしでモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Compiling the board tests</source>
        <translation>ボードテストをコンパイル中</translation>
    </message>
    <message>
        <source>Simulating the self-test</source>
        <translation>セルフテストをシミュレーション中</translation>
    </message>
    <message>
        <source>Every result comes from the CPU&apos;s kernels or out of a loop or a branch, so a sound board may differ from the simulator in the last bit.</source>
        <translation>どの結果も CPU のカーネル、ループ、または分岐から得られるため、正常なボードでも最下位ビットがシミュレーターと異なる場合があります。</translation>
    </message>
    <message>
        <source>The simulator cannot run it: {0}</source>
        <translation>シミュレーターで実行できません: {0}</translation>
    </message>
    <message>
        <source>--require-npu is not met, with {0} of {1} operators on the CPU.</source>
        <translation>--require-npu を満たしていません。{1} 個中 {0} 個の演算子が CPU 上にあります。</translation>
    </message>
    <message>
        <source>There are few samples to calibrate on: {0}. Other data may fall outside their ranges.</source>
        <translation>キャリブレーション用のサンプルが {0} 個と少なく、ほかのデータはその範囲を外れる可能性があります。</translation>
    </message>
    <message>
        <source>A .pte is a program for ExecuTorch, and there is no firmware bundle for it.</source>
        <translation>.pte は ExecuTorch 用のプログラムで、ファームウェアバンドルはありません。</translation>
    </message>
    <message>
        <source>No firmware bundle is written. It needs {0} bytes of SRAM, and the budget is {1}.</source>
        <translation>ファームウェアバンドルは書き出されません。SRAM が {0} バイト必要ですが、予算は {1} です。</translation>
    </message>
    <message>
        <source>{0} cannot be compared, since one side has no figure for it.</source>
        <translation>一方に数値がないため、{0}は比較できません。</translation>
    </message>
    <message>
        <source>{0} has grown by {1}, from {2} to {3}. The tolerance is {4}.</source>
        <translation>{0}が {2} から {3} へ {1} 増えました。許容値は {4} です。</translation>
    </message>
    <message>
        <source>The SRAM</source>
        <translation>SRAM </translation>
    </message>
    <message>
        <source>The flash</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>The estimated time</source>
        <translation>推定時間</translation>
    </message>
    <message>
        <source>--{0} takes {1}, not {2}.</source>
        <translation>--{0} に指定できるのは {1} で、{2} ではありません。</translation>
    </message>
    <message>
        <source>Size, Performance or Fastest</source>
        <translation>Size、Performance、Fastest のいずれか</translation>
    </message>
    <message>
        <source>tflite or raw</source>
        <translation>tflite または raw</translation>
    </message>
    <message>
        <source>tflite-micro or none</source>
        <translation>tflite-micro または none</translation>
    </message>
    <message>
        <source>0, 1, 2 or 3</source>
        <translation>0、1、2、3 のいずれか</translation>
    </message>
    <message>
        <source>a power of two of 16 or more</source>
        <translation>16 以上の 2 のべき乗</translation>
    </message>
    <message>
        <source>TFLite has no builtin operator called {0}.</source>
        <translation>TFLite に {0} という組み込み演算子はありません。</translation>
    </message>
    <message>
        <source>There is no optimisation called {0}.</source>
        <translation>{0} という最適化はありません。</translation>
    </message>
    <message>
        <source>The project&apos;s entry &quot;{0}&quot; is missing or has a wrong value.</source>
        <translation>プロジェクトの項目「{0}」がないか、値が正しくありません。</translation>
    </message>
    <message>
        <source>A project has no entry called &quot;{0}&quot;.</source>
        <translation>プロジェクトに「{0}」という項目はありません。</translation>
    </message>
    <message>
        <source>This is not a project: its JSON is nested too deeply.</source>
        <translation>これはプロジェクトではありません。JSON の入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>This is not a project, which is JSON in UTF-8: {0}.</source>
        <translation>これはプロジェクト（UTF-8 の JSON）ではありません: {0}。</translation>
    </message>
    <message>
        <source>A project&apos;s name ends in .carina, and {0} does not.</source>
        <translation>プロジェクトの名前は .carina で終わる必要がありますが、{0} は違います。</translation>
    </message>
    <message>
        <source>A project names its model&apos;s file, and this model is not saved yet.</source>
        <translation>プロジェクトはモデルのファイルを参照しますが、このモデルはまだ保存されていません。</translation>
    </message>
    <message>
        <source>A project cannot hold a name that is not UTF-8.</source>
        <translation>UTF-8 でない名前はプロジェクトに保存できません。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a tolerance.</source>
        <translation>「{0}」は許容値ではありません。</translation>
    </message>
    <message>
        <source>Write a share such as 5%, or an amount such as {0}.</source>
        <translation>5% のような割合か、{0} のような量を指定してください。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time.</source>
        <translation>「{0}」は時間ではありません。</translation>
    </message>
    <message>
        <source>Write one with its unit, such as 10ms, 0.5s or 250us.</source>
        <translation>10ms、0.5s、250us のように単位を付けてください。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a whole number of 0 or more.</source>
        <translation>「{0}」は 0 以上の整数ではありません。</translation>
    </message>
    <message>
        <source>This board&apos;s memory can be arranged another way.</source>
        <translation>このボードのメモリは別の構成にできます。</translation>
    </message>
    <message>
        <source>Choose the board &quot;{0}&quot; ({1}).</source>
        <translation>ボード「{0}」({1}) を選んでください。</translation>
    </message>
    <message>
        <source>This system&apos;s memory can be arranged another way.</source>
        <translation>このシステムのメモリは別の構成にできます。</translation>
    </message>
    <message>
        <source>Choose the memory mode {0}, and set the firmware&apos;s driver to it.</source>
        <translation>メモリモード {0} を選び、ファームウェアのドライバーもそれに合わせてください。</translation>
    </message>
    <message>
        <source>Another schedule keeps within the limits.</source>
        <translation>別のスケジュールなら制限内に収まります。</translation>
    </message>
    <message>
        <source>No single change is enough, but these together are.</source>
        <translation>1 つの変更では足りませんが、これらを組み合わせれば足ります。</translation>
    </message>
    <message>
        <source>Looking for a change that works</source>
        <translation>有効な変更を探索中</translation>
    </message>
    <message>
        <source>No cut that keeps the trained layers makes it run here.</source>
        <translation>学習済みの層を残すどの切断でも、ここでは動作しません。</translation>
    </message>
    <message>
        <source>No schedule, cut, stripped edge or memory mode of this target is enough.</source>
        <translation>このターゲットでは、どのスケジュール、切断、浮動小数点端の除去、メモリモードでも足りません。</translation>
    </message>
    <message>
        <source>{0} The least SRAM that any of them needs is {1}.</source>
        <translation>{0} その中で最も少ない SRAM は {1} です。</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer channels at the peak. Or try it on every board.</source>
        <translation>モデルの入力を小さくするか、ピーク時のチャネル数を減らしてください。または、すべてのボードで試してください。</translation>
    </message>
    <message>
        <source>Give the model fewer weights. Or try it on every board.</source>
        <translation>モデルの重みを減らしてください。または、すべてのボードで試してください。</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer layers. Or try it on every board.</source>
        <translation>モデルの入力を小さくするか、層を減らしてください。または、すべてのボードで試してください。</translation>
    </message>
    <message>
        <source>Let the NPU take the pinned operators.</source>
        <translation>固定した演算子を NPU に任せてください。</translation>
    </message>
    <message>
        <source>Trying every board</source>
        <translation>すべてのボードを試行中</translation>
    </message>
    <message>
        <source>{0} holds complex numbers, and data must be real.</source>
        <translation>{0} には複素数が入っていますが、データは実数でなければなりません。</translation>
    </message>
    <message>
        <source>{0} of 32-bit values with a multiplier</source>
        <translation>乗数を持つ 32 ビット値の {0}</translation>
    </message>
    <message>
        <source>the planned memory and scratch that other steps need</source>
        <translation>他のステップが必要とする計画済みメモリとスクラッチ</translation>
    </message>
</context>
</TS>
