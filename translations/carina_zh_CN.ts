<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>carina::ui::AccuracyView</name>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Drop data on a float model to quantize it. For an integer model, drop data and then choose Data → Compare With the Float Model.</source>
        <translation>将数据拖到浮点模型上即可量化。对于整数模型，请先拖入数据，再选择“数据 → 与浮点模型比较”。</translation>
    </message>
    <message>
        <source>Blame for the error</source>
        <translation>对误差的贡献</translation>
    </message>
    <message>
        <source>Each operator alone</source>
        <translation>各算子单独</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>累积</translation>
    </message>
    <message>
        <source>Saturated values</source>
        <translation>饱和值</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Signal over error, dB</source>
        <translation>信号误差比 (dB)</translation>
    </message>
    <message>
        <source>Most to blame</source>
        <translation>主要原因</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和</translation>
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
        <translation>开发板(&amp;B)</translation>
    </message>
    <message>
        <source>Write Board &amp;Tests…</source>
        <translation>生成开发板测试(&amp;T)…</translation>
    </message>
    <message>
        <source>Read Board &amp;Log…</source>
        <translation>读取开发板日志(&amp;L)…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Board Tests</source>
        <translation>选择开发板测试的文件夹</translation>
    </message>
    <message>
        <source>Cannot write the board tests: %1</source>
        <translation>无法生成开发板测试：%1</translation>
    </message>
    <message>
        <source>Saved %1 tests for the %2 in %3. board_test_notes.md says how to run them.</source>
        <translation>已将 %2 的 %1 项测试保存到 %3。运行方法见 board_test_notes.md。</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Writing the board tests</source>
        <translation>正在生成开发板测试</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardEditor</name>
    <message>
        <source>Edit Board</source>
        <translation>编辑开发板</translation>
    </message>
    <message>
        <source>Save as Your Own Board</source>
        <translation>另存为自己的开发板</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>我的开发板</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>我的 %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation>NPU 时钟</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU clock</source>
        <translation>CPU 时钟</translation>
    </message>
    <message>
        <source>SRAM for a model</source>
        <translation>模型可用的 SRAM</translation>
    </message>
    <message>
        <source>Flash for a model</source>
        <translation>模型可用的闪存</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>内存模式</translation>
    </message>
    <message>
        <source>Memory behind the NPU&apos;s two ports</source>
        <translation>NPU 两个端口所连的存储器</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Clock scale</source>
        <translation>时钟比例</translation>
    </message>
    <message>
        <source>Burst, in bytes</source>
        <translation>突发长度（字节）</translation>
    </message>
    <message>
        <source>Read latency, in cycles</source>
        <translation>读延迟（周期）</translation>
    </message>
    <message>
        <source>Write latency, in cycles</source>
        <translation>写延迟（周期）</translation>
    </message>
    <message>
        <source>Reads in flight</source>
        <translation>未完成读请求数</translation>
    </message>
    <message>
        <source>Peak bandwidth</source>
        <translation>峰值带宽</translation>
    </message>
    <message>
        <source>Port %1: %2</source>
        <translation>端口 %1：%2</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>删除开发板</translation>
    </message>
    <message>
        <source>Delete the board “%1”?</source>
        <translation>要删除开发板“%1”吗？</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardLogDialog</name>
    <message>
        <source>The board&apos;s output</source>
        <translation>开发板的输出</translation>
    </message>
    <message>
        <source>The self-test&apos;s result</source>
        <translation>自检结果</translation>
    </message>
    <message>
        <source>Read Board Log</source>
        <translation>读取开发板日志</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Run the firmware bundle&apos;s self-test on your board. Then paste what the board printed here, or open a file that holds it.</source>
        <translation>请在开发板上运行固件包的自检，然后将其输出粘贴到此处，或打开保存了输出的文件。</translation>
    </message>
    <message>
        <source>Open a Board Log</source>
        <translation>打开开发板日志</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt);;All files (*)</source>
        <translation>日志 (*.log *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardsView</name>
    <message>
        <source>The model on every board</source>
        <translation>模型在各开发板上的结果</translation>
    </message>
    <message>
        <source>The boards appear here once the inputs have their sizes.</source>
        <translation>指定输入尺寸后，此处将显示各开发板。</translation>
    </message>
    <message>
        <source>Compiling for every board…</source>
        <translation>正在为每块开发板编译…</translation>
    </message>
    <message>
        <source>The search did not finish.</source>
        <translation>搜索未完成。</translation>
    </message>
    <message>
        <source>As int8 it would fit %1 of %2 boards. Click one to choose it.</source>
        <translation>量化为 int8 后，%2 块开发板中有 %1 块可容纳。单击即可选择。</translation>
    </message>
    <message>
        <source>It fits %1 of %2 boards. Click one to choose it.</source>
        <translation>%2 块开发板中有 %1 块可容纳。单击即可选择。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>估计时间</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>在 CPU 上</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>carina::ui::Breadcrumb</name>
    <message>
        <source>Subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Go to another subgraph</source>
        <translation>转到其他子图</translation>
    </message>
    <message>
        <source>Operators: %1</source>
        <translation>算子：%1</translation>
    </message>
</context>
<context>
    <name>carina::ui::CommandsView</name>
    <message>
        <source>Filter commands</source>
        <translation>筛选命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command details</source>
        <translation>命令详情</translation>
    </message>
    <message>
        <source>The NPU&apos;s commands appear here once the model is compiled.</source>
        <translation>模型编译后，NPU 的命令将显示在这里。</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation>此模型没有在 NPU 上运行的部分。</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an %1.</source>
        <translation>Carina 无法解码 %1 的命令。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Choose a command to see its fields and its register writes.</source>
        <translation>选择一条命令以查看其字段和寄存器写入。</translation>
    </message>
    <message>
        <source>Register writes</source>
        <translation>寄存器写入</translation>
    </message>
</context>
<context>
    <name>carina::ui::CompareView</name>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Only changes</source>
        <translation>仅显示变化</translation>
    </message>
    <message>
        <source>Compared totals</source>
        <translation>总计对比</translation>
    </message>
    <message>
        <source>Compared operators</source>
        <translation>算子对比</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Change a setting to see here what it changes, or choose another model to compare with.</source>
        <translation>更改设置即可在此查看其影响，也可以选择另一个模型进行比较。</translation>
    </message>
    <message>
        <source>The compile before</source>
        <translation>上一次编译</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>本次</translation>
    </message>
    <message>
        <source>The totals and the settings are the same.</source>
        <translation>总计和设置均相同。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>How much the SRAM, the flash and the time may grow</source>
        <translation>SRAM、闪存和时间允许增加多少</translation>
    </message>
    <message>
        <source>May grow freely</source>
        <translation>不限增幅</translation>
    </message>
    <message>
        <source>May grow by</source>
        <translation>允许增加</translation>
    </message>
    <message>
        <source>The SRAM, the flash and the time are within the tolerance.</source>
        <translation>SRAM、闪存和时间都在容差之内。</translation>
    </message>
</context>
<context>
    <name>carina::ui::CyclesView</name>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation>瓶颈：%1</translation>
    </message>
    <message>
        <source>NPU cycles by operator</source>
        <translation>各算子的 NPU 周期</translation>
    </message>
    <message>
        <source>NPU cycles by command</source>
        <translation>各命令的 NPU 周期</translation>
    </message>
    <message>
        <source>CPU cycles by operator</source>
        <translation>各算子的 CPU 周期</translation>
    </message>
    <message>
        <source>MACs by operator</source>
        <translation>各算子的 MAC 数</translation>
    </message>
    <message>
        <source>Carina cannot estimate cycles for an %1.</source>
        <translation>Carina 无法估算 %1 的周期数。</translation>
    </message>
    <message>
        <source>These operators have no multiply-accumulates.</source>
        <translation>这些算子没有乘加运算。</translation>
    </message>
    <message>
        <source>Commands that take time, in order</source>
        <translation>耗时的命令（按顺序）</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>%1 multiply-accumulates</source>
        <translation>%1 次乘加运算</translation>
    </message>
    <message>
        <source>Roughly %1 cycles, or %2 on the %3: good for ranking, not for timing</source>
        <translation>约 %1 个周期，在 %3 上为 %2：可用于排序，不可用于计时</translation>
    </message>
    <message>
        <source>An estimated %1 cycles, or %2 at %3 MHz</source>
        <translation>估计 %1 个周期，在 %3 MHz 下为 %2</translation>
    </message>
    <message>
        <source>Cycles and MACs appear here once the inputs have sizes.</source>
        <translation>输入有了尺寸后，这里会显示周期和 MAC。</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataActions</name>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run on Data…</source>
        <translation>用数据运行(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Quantize…</source>
        <translation>量化(&amp;Q)…</translation>
    </message>
    <message>
        <source>Compare With the &amp;Float Model…</source>
        <translation>与浮点模型比较(&amp;F)…</translation>
    </message>
    <message>
        <source>The Float Model</source>
        <translation>浮点模型</translation>
    </message>
    <message>
        <source>%1 is data. Open a model first, and then drop the data on it.</source>
        <translation>%1 是数据。请先打开模型，再把数据拖到上面。</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataDialog</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Activations in int16</source>
        <translation>int16 激活值</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Run on Data</source>
        <translation>用数据运行</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Pixels from -1 to 1</source>
        <translation>像素从 -1 到 1</translation>
    </message>
    <message>
        <source>Pixels from 0 to 1</source>
        <translation>像素从 0 到 1</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>As for ImageNet in PyTorch</source>
        <translation>同 PyTorch 的 ImageNet</translation>
    </message>
    <message>
        <source>Choose a usual one</source>
        <translation>选择常用设置</translation>
    </message>
    <message>
        <source>Scale the data as it was scaled for training. The input is (value - mean) / deviation, and pixels run from 0 to 255.</source>
        <translation>请按训练时的方式缩放数据。输入为 (值 - 均值) / 标准差，像素范围为 0 到 255。</translation>
    </message>
    <message>
        <source>Each sample&apos;s class</source>
        <translation>每个样本的类别</translation>
    </message>
    <message>
        <source>Names of the classes</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Choose a file or a folder of data.</source>
        <translation>请选择数据文件或文件夹。</translation>
    </message>
    <message>
        <source>Optional: a text file, one on each line</source>
        <translation>可选：文本文件，每行一个</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataView</name>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Top classes</source>
        <translation>最高类别</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Drop a picture, a folder of pictures, a .npy or a .npz to run the model on it.</source>
        <translation>拖入图片、图片文件夹、.npy 或 .npz，即可用它运行模型。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Top class</source>
        <translation>最高类别</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>From %1 (dark) to %2 (bright): %3</source>
        <translation>从 %1（暗）到 %2（亮）：%3</translation>
    </message>
</context>
<context>
    <name>carina::ui::Document</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>the sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Decoding the commands</source>
        <translation>正在解码命令</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在验证</translation>
    </message>
    <message>
        <source>Cannot verify: %1</source>
        <translation>无法验证：%1</translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation>正在测量建议</translation>
    </message>
    <message>
        <source>Cannot measure the advice: %1</source>
        <translation>无法测量建议：%1</translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation>正在计算权衡曲线</translation>
    </message>
    <message>
        <source>Cannot find the trade-off: %1</source>
        <translation>无法计算权衡曲线：%1</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Cannot compare: %1</source>
        <translation>无法比较：%1</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>新标签页</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>正在运行模型</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>正在测量精度</translation>
    </message>
    <message>
        <source>Quantizing</source>
        <translation>正在量化</translation>
    </message>
    <message>
        <source>A tab cannot be opened again. %1</source>
        <translation>无法重新打开某个标签页。%1</translation>
    </message>
    <message>
        <source>Cannot save: %1</source>
        <translation>无法保存：%1</translation>
    </message>
    <message>
        <source>Trying every board</source>
        <translation>正在尝试每块开发板</translation>
    </message>
    <message>
        <source>Cannot try the boards: %1</source>
        <translation>无法尝试各开发板：%1</translation>
    </message>
</context>
<context>
    <name>carina::ui::DocumentView</name>
    <message>
        <source>subgraph %1</source>
        <translation>子图 %1</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
</context>
<context>
    <name>carina::ui::Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Compiled Model…</source>
        <translation>已编译模型(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Firmware Bundle…</source>
        <translation>固件包(&amp;F)…</translation>
    </message>
    <message>
        <source>Report as &amp;HTML…</source>
        <translation>HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Report as &amp;PDF…</source>
        <translation>PDF 报告(&amp;P)…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Report as &amp;JSON…</source>
        <translation>JSON 报告(&amp;J)…</translation>
    </message>
    <message>
        <source>JSON document (*.json)</source>
        <translation>JSON 文档 (*.json)</translation>
    </message>
    <message>
        <source>&amp;Operators as CSV…</source>
        <translation>算子 CSV(&amp;O)…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Tensors as CSV…</source>
        <translation>张量 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Graph as Picture…</source>
        <translation>计算图图片(&amp;G)…</translation>
    </message>
    <message>
        <source>Export the Compiled Model</source>
        <translation>导出已编译模型</translation>
    </message>
    <message>
        <source>C array (*.cc *.c *.h)</source>
        <translation>C 数组 (*.cc *.c *.h)</translation>
    </message>
    <message>
        <source>Choose a Folder for the Firmware Bundle</source>
        <translation>选择固件包的文件夹</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Export the Graph</source>
        <translation>导出计算图</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Cannot export: %1</source>
        <translation>无法导出：%1</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>已将 %1 保存到 %2</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Copy of the Opened &amp;Model…</source>
        <translation>已打开模型的副本(&amp;M)…</translation>
    </message>
    <message>
        <source>Was this file compiled for the memory mode %1?</source>
        <translation>此文件是为内存模式 %1 编译的吗？</translation>
    </message>
    <message>
        <source>The file does not say. If it was not, cancel, and choose its mode in the toolbar.</source>
        <translation>文件中没有说明。如果不是，请取消，并在工具栏中选择它的模式。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Export this model all the same?</source>
        <translation>仍要导出此模型吗？</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>carina::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>检查结果详情</translation>
    </message>
    <message>
        <source>Nothing wrong was found in this model.</source>
        <translation>未在此模型中发现问题。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Save Outputs…</source>
        <translation>保存输出…</translation>
    </message>
    <message>
        <source>Apply and Save As…</source>
        <translation>应用并另存为…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Simulated outputs</source>
        <translation>仿真输出</translation>
    </message>
    <message>
        <source>Save Outputs</source>
        <translation>保存输出</translation>
    </message>
    <message>
        <source>Saved the outputs in %1.</source>
        <translation>已将输出保存到 %1。</translation>
    </message>
    <message>
        <source>At the peak</source>
        <translation>峰值时</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>放得下</translation>
    </message>
    <message>
        <source>SRAM and time</source>
        <translation>SRAM 和时间</translation>
    </message>
    <message>
        <source>Give the size that the application will use.</source>
        <translation>请给出应用将使用的尺寸。</translation>
    </message>
    <message>
        <source>Set Input Sizes…</source>
        <translation>设置输入尺寸…</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPage</name>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>按种类着色</translation>
    </message>
    <message>
        <source>Colour by placement</source>
        <translation>按运行位置着色</translation>
    </message>
    <message>
        <source>Colour by cycles</source>
        <translation>按周期着色</translation>
    </message>
    <message>
        <source>Colour by MACs</source>
        <translation>按 MAC 数着色</translation>
    </message>
    <message>
        <source>Colour by constants</source>
        <translation>按常量着色</translation>
    </message>
    <message>
        <source>Colour by activations</source>
        <translation>按激活值着色</translation>
    </message>
    <message>
        <source>NPU cycles, estimated</source>
        <translation>NPU 周期（估计）</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>of constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>read and written</source>
        <translation>读写量</translation>
    </message>
    <message>
        <source>Colour by blame for error</source>
        <translation>按误差贡献着色</translation>
    </message>
    <message>
        <source>of the error</source>
        <translation>（占误差）</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPanel</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>正在布局计算图…</translation>
    </message>
    <message>
        <source>This subgraph is empty.</source>
        <translation>此子图为空。</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Double-click to unfold. Backspace folds it again.</source>
        <translation>双击展开，按 Backspace 再次折叠。</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphTools</name>
    <message>
        <source>Left to Right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Fold Nothing</source>
        <translation>不折叠</translation>
    </message>
    <message>
        <source>Fold Repeated Blocks</source>
        <translation>折叠重复的块</translation>
    </message>
    <message>
        <source>Fold by Name Scope</source>
        <translation>按名称作用域折叠</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>折叠</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
</context>
<context>
    <name>carina::ui::HistogramPlot</name>
    <message>
        <source>Histogram of the values</source>
        <translation>数值直方图</translation>
    </message>
    <message>
        <source>Mean %1, σ %2, %3 zero</source>
        <translation>均值 %1，σ %2，零值 %3</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 至 %2：%3</translation>
    </message>
</context>
<context>
    <name>carina::ui::InputSizesDialog</name>
    <message>
        <source>Input Sizes</source>
        <translation>输入尺寸</translation>
    </message>
    <message>
        <source>The model leaves these sizes open, and the NPU needs fixed ones. An image is batch × height × width × channels.</source>
        <translation>模型未指定这些尺寸，而 NPU 需要固定尺寸。图像为 批次 × 高 × 宽 × 通道。</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>%2 的轴 %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::Inspector</name>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>其余部分未显示。</translation>
    </message>
</context>
<context>
    <name>carina::ui::Language</name>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>carina::ui::Link</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>carina::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open in a New &amp;Tab…</source>
        <translation>在新标签页中打开(&amp;T)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Use a Vela Con&amp;figuration…</source>
        <translation>使用 Vela 配置(&amp;F)…</translation>
    </message>
    <message>
        <source>Use a Vela Configuration</source>
        <translation>使用 Vela 配置</translation>
    </message>
    <message>
        <source>Configurations (*.ini);;All files (*)</source>
        <translation>配置文件 (*.ini);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Edit &amp;Board…</source>
        <translation>编辑开发板(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;Graph</source>
        <translation>转到计算图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Model Properties</source>
        <translation>模型属性(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Model</source>
        <translation>下一个模型(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Model</source>
        <translation>上一个模型(&amp;V)</translation>
    </message>
    <message>
        <source>G&amp;raph</source>
        <translation>计算图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Carina next starts.</source>
        <translation>语言将在下次启动 Carina 时更改。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Carina</source>
        <translation>关于 Carina(&amp;A)</translation>
    </message>
    <message>
        <source>Cycles are estimates. Compiled models are checked by simulation, not on silicon.</source>
        <translation>周期数为估计值。已编译模型通过仿真检查，未在芯片上运行。</translation>
    </message>
    <message>
        <source>This program uses Qt and QCustomPlot, and is therefore under the GNU General Public License, version 3.</source>
        <translation>本程序使用 Qt 和 QCustomPlot，因此适用 GNU 通用公共许可证第 3 版。</translation>
    </message>
    <message>
        <source>About Carina</source>
        <translation>关于 Carina</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Set It Aside</source>
        <translation>移到一旁</translation>
    </message>
    <message>
        <source>The file cannot be renamed.</source>
        <translation>无法重命名该文件。</translation>
    </message>
    <message>
        <source>The old settings are now in %1.</source>
        <translation>旧设置现已移至 %1。</translation>
    </message>
    <message>
        <source>A viewer for TFLite, TOSA, ExecuTorch and Circle models, and a compiler for the Arm Ethos-U55, U65 and U85.</source>
        <translation>TFLite、TOSA、ExecuTorch 和 Circle 模型的查看器，以及 Arm Ethos-U55、U65 和 U85 的编译器。</translation>
    </message>
    <message>
        <source>Drop one file of data at a time, or the folder that holds the pictures.</source>
        <translation>请一次拖入一个数据文件，或拖入存放图片的文件夹。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>From a &amp;Float Model to a Board</source>
        <translation>从浮点模型到开发板(&amp;F)</translation>
    </message>
    <message>
        <source>The &amp;Window and Its Keys</source>
        <translation>窗口及快捷键(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
</context>
<context>
    <name>carina::ui::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>carina::ui::MemoryView</name>
    <message>
        <source>Rolling buffer</source>
        <translation>环形缓冲区</translation>
    </message>
    <message>
        <source>Staged weights</source>
        <translation>暂存的权重</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>内存分布图</translation>
    </message>
    <message>
        <source>Nothing is held in this memory.</source>
        <translation>此内存中没有任何内容。</translation>
    </message>
    <message>
        <source>NPU cache</source>
        <translation>NPU 缓存</translation>
    </message>
    <message>
        <source>Compiled arena</source>
        <translation>编译后的内存池</translation>
    </message>
    <message>
        <source>Without the NPU</source>
        <translation>不使用 NPU</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Step: an NPU operation or a CPU operator</source>
        <translation>步骤：一次 NPU 运算或一个 CPU 算子</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation>峰值时占用</translation>
    </message>
    <message>
        <source>Live at step %1</source>
        <translation>步骤 %1 时占用</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>占用</translation>
    </message>
    <message>
        <source>%1 planned; %2 live in %3</source>
        <translation>已规划 %1；%3 中占用 %2</translation>
    </message>
    <message>
        <source>%1: %2 at offset %3</source>
        <translation>%1：%2，偏移 %3</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>起于 %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>止于 %1</translation>
    </message>
    <message>
        <source>%1 of it pads channels to a multiple of 16</source>
        <translation>其中 %1 用于将通道数填充到 16 的倍数</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>%1, rows %2 to %3 of %4</source>
        <translation>%1，第 %2 至 %3 行，共 %4 行</translation>
    </message>
    <message>
        <source>The memory map appears here once the inputs have sizes.</source>
        <translation>输入有了尺寸后，这里会显示内存图。</translation>
    </message>
    <message>
        <source>Limit for these buffers: %1</source>
        <translation>这些缓冲区的上限：%1</translation>
    </message>
    <message>
        <source>%1 planned: %2 live at the peak, and %3 of gaps. The peak is in %4</source>
        <translation>已规划 %1：峰值时占用 %2，空隙 %3。峰值位于 %4</translation>
    </message>
    <message>
        <source>%1 live at the peak, in %2</source>
        <translation>峰值时占用 %1，位于 %2</translation>
    </message>
    <message>
        <source>%1, row %2 of %3</source>
        <translation>%1，第 %2 行，共 %3 行</translation>
    </message>
    <message>
        <source>Work buffer</source>
        <translation>工作缓冲区</translation>
    </message>
    <message>
        <source>Arena in float</source>
        <translation>浮点模型的内存池</translation>
    </message>
</context>
<context>
    <name>carina::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelActions</name>
    <message>
        <source>&amp;Compile</source>
        <translation>编译(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compile Now</source>
        <translation>立即编译(&amp;C)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>取消(&amp;N)</translation>
    </message>
    <message>
        <source>Compile on Every Chan&amp;ge</source>
        <translation>每次更改时编译(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;End the Model Here…</source>
        <translation>在此处截断模型(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Strip Float Edges…</source>
        <translation>去除浮点输入输出(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Pin to the CPU</source>
        <translation>固定到 CPU(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>全部取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>Verify with Your &amp;Inputs…</source>
        <translation>用自己的输入验证(&amp;I)…</translation>
    </message>
    <message>
        <source>Verify Against the &amp;Original…</source>
        <translation>对照原始模型验证(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Result in a New Tab</source>
        <translation>在新标签页中打开结果(&amp;R)</translation>
    </message>
    <message>
        <source>Data for %1 (%2)</source>
        <translation>%1 (%2) 的数据</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>The Model That This File Was Compiled From</source>
        <translation>编译出此文件的模型</translation>
    </message>
    <message>
        <source>Input Si&amp;zes…</source>
        <translation>输入尺寸(&amp;Z)…</translation>
    </message>
    <message>
        <source>Try on Every &amp;Board</source>
        <translation>在每块开发板上尝试(&amp;B)</translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelSheet</name>
    <message>
        <source>subgraph %1</source>
        <translation>子图 %1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>Compiled for</source>
        <translation>编译目标</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>It checks a delegate&apos;s accuracy, and is no part of inference.</source>
        <translation>它用于检查委托的精度，不属于推理过程。</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>operators: %1</source>
        <translation>算子：%1</translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation>签名 %1</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>附带的文件</translation>
    </message>
    <message>
        <source>depend on the input&apos;s size</source>
        <translation>取决于输入的尺寸</translation>
    </message>
    <message>
        <source>In float, on the CPU</source>
        <translation>浮点，在 CPU 上</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>NPU cycles</source>
        <translation>NPU 周期</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1（估计）</translation>
    </message>
</context>
<context>
    <name>carina::ui::NoticeBar</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>carina::ui::OperatorSheet</name>
    <message>
        <source>%1 operators</source>
        <translation>%1 个算子</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>NPU command</source>
        <translation>NPU 命令</translation>
    </message>
    <message>
        <source>An estimated %1 cycles: %2, or %3 of the NPU&apos;s time.</source>
        <translation>估计 %1 个周期：%2，占 NPU 时间的 %3。</translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation>瓶颈：%1</translation>
    </message>
    <message>
        <source>Runs on the CPU</source>
        <translation>在 CPU 上运行</translation>
    </message>
    <message>
        <source>Roughly %1 CPU cycles, or %2.</source>
        <translation>约 %1 个 CPU 周期，即 %2。</translation>
    </message>
    <message>
        <source>Folded away</source>
        <translation>已被优化掉</translation>
    </message>
    <message>
        <source>Nothing of it is left to run.</source>
        <translation>已没有需要运行的内容。</translation>
    </message>
    <message>
        <source>Runs on the NPU</source>
        <translation>在 NPU 上运行</translation>
    </message>
    <message>
        <source>It takes no cycles of its own.</source>
        <translation>它本身不占用周期。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Intermediates</source>
        <translation>中间张量</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已省略</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Runtimes, at operator version %1</source>
        <translation>运行时（算子版本 %1）</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>其余部分未显示。</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>carina::ui::OptionsMenu</name>
    <message>
        <source>Op&amp;tions</source>
        <translation>选项(&amp;T)</translation>
    </message>
    <message>
        <source>Maximum &amp;Block Dependency</source>
        <translation>最大块依赖(&amp;B)</translation>
    </message>
    <message>
        <source>Tensor &amp;Alignment</source>
        <translation>张量对齐(&amp;A)</translation>
    </message>
    <message>
        <source>0: operations never overlap</source>
        <translation>0：运算从不重叠</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>&amp;Raw Format, for ExecuTorch</source>
        <translation>用于 ExecuTorch 的 raw 格式(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Optimisations</source>
        <translation>优化(&amp;O)</translation>
    </message>
    <message>
        <source>Require Every Operator on the &amp;NPU</source>
        <translation>要求所有算子都在 NPU 上(&amp;N)</translation>
    </message>
    <message>
        <source>No Runtime: Call the &amp;Driver Directly</source>
        <translation>无运行时：直接调用驱动(&amp;D)</translation>
    </message>
</context>
<context>
    <name>carina::ui::OutlineView</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Operators and tensors</source>
        <translation>算子和张量</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Search by name, type or #index</source>
        <translation>按名称、类型或 #序号搜索</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>On</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Operators (%1)</source>
        <translation>算子 (%1)</translation>
    </message>
    <message>
        <source>Tensors (%1)</source>
        <translation>张量 (%1)</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>存储的形状</translation>
    </message>
    <message>
        <source>NPU operations</source>
        <translation>NPU 运算</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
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
        <translation>视图</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Operators and Tensors</source>
        <translation>算子和张量</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>检查结果 (%1)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lock in Place</source>
        <translation>锁定位置(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset the Arrangement</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>开发板</translation>
    </message>
</context>
<context>
    <name>carina::ui::PdfReport</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>%1 more rows are in the JSON report.</source>
        <translation>其余 %1 行见 JSON 报告。</translation>
    </message>
    <message>
        <source>Carina %1. Cycles are estimates.</source>
        <translation>Carina %1。周期数为估计值。</translation>
    </message>
    <message>
        <source>The same compile</source>
        <translation>相同编译的命令</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
</context>
<context>
    <name>carina::ui::Plot</name>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Export Plot as Picture…</source>
        <translation>将图表导出为图片…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
</context>
<context>
    <name>carina::ui::PreferenceFile</name>
    <message>
        <source>The settings in %1 cannot be used. %2 The file is left as it is, so changes are not remembered.</source>
        <translation>无法使用 %1 中的设置。%2 该文件保持原样，因此更改不会被保存。</translation>
    </message>
</context>
<context>
    <name>carina::ui::ProjectActions</name>
    <message>
        <source>Save &amp;Project</source>
        <translation>保存项目(&amp;P)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand Line</source>
        <translation>复制为命令行(&amp;M)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Carina project (*.carina)</source>
        <translation>Carina 项目 (*.carina)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>A command needs a file, and this model is not saved yet.</source>
        <translation>命令需要文件，而此模型尚未保存。</translation>
    </message>
    <message>
        <source>No file describes this target, so a command needs a project.</source>
        <translation>没有文件描述此目标，因此命令需要一个项目。</translation>
    </message>
    <message>
        <source>Save Project…</source>
        <translation>保存项目…</translation>
    </message>
</context>
<context>
    <name>carina::ui::QuantizationView</name>
    <message>
        <source>Quantized tensors</source>
        <translation>量化张量</translation>
    </message>
    <message>
        <source>Form of the values</source>
        <translation>数值形式</translation>
    </message>
    <message>
        <source>Scale of each channel</source>
        <translation>各通道的缩放系数</translation>
    </message>
    <message>
        <source>Real range of each operator&apos;s output</source>
        <translation>各算子输出的实数范围</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>存储值</translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation>反量化值</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Channel %1: %2</source>
        <translation>通道 %1：%2</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>实数范围</translation>
    </message>
    <message>
        <source>%1
%2 to %3</source>
        <translation>%1
%2 至 %3</translation>
    </message>
    <message>
        <source>No activation is quantized. Select an operator to see how its weights are spread.</source>
        <translation>没有量化的激活值。选择一个算子以查看其权重分布。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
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
        <translation>步长</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的数值</translation>
    </message>
    <message>
        <source>What each operator&apos;s output can hold. Select weights to see their values.</source>
        <translation>各算子输出可表示的范围。选择权重以查看其数值。</translation>
    </message>
    <message>
        <source>TOSA keeps its scales in RESCALE operators, and none on tensors. Select an operator to see how its weights are spread.</source>
        <translation>TOSA 把缩放系数放在 RESCALE 算子里，而不是张量上。选择一个算子以查看其权重分布。</translation>
    </message>
</context>
<context>
    <name>carina::ui::SizeEdit</name>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>carina::ui::Table</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export Table as CSV…</source>
        <translation>将表格导出为 CSV…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>carina::ui::TargetBar</name>
    <message>
        <source>The SRAM that the model may use, such as 512 KiB or 1.5M</source>
        <translation>模型可使用的 SRAM，例如 512 KiB 或 1.5M</translation>
    </message>
    <message>
        <source>Edit Board…</source>
        <translation>编辑开发板…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>自己的开发板</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Arm&apos;s reference systems</source>
        <translation>Arm 参考系统</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>占用</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>Using %1 from %2. Such a file does not name the NPU or the SRAM budget, so set those above.</source>
        <translation>正在使用 %2 中的 %1。此类文件不指定 NPU 和 SRAM 预算，请在上方设置。</translation>
    </message>
    <message>
        <source>Its other systems are in the list of boards.</source>
        <translation>其中的其他系统已列入开发板列表。</translation>
    </message>
    <message>
        <source>The flash that the compiled model may take</source>
        <translation>编译后的模型可占用的闪存</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>The NPU that this file was compiled for</source>
        <translation>此文件编译所针对的 NPU</translation>
    </message>
    <message>
        <source>Point of the trade-off</source>
        <translation>权衡曲线上的点</translation>
    </message>
    <message>
        <source>The %1 is of another family, so the memory system is now Arm&apos;s %2.</source>
        <translation>%1 属于另一个系列，因此内存系统现为 Arm 的 %2。</translation>
    </message>
    <message>
        <source>The longest that an inference may take by the estimate, such as 10 ms</source>
        <translation>一次推理允许的最长估计时间，例如 10 ms</translation>
    </message>
    <message>
        <source>The memory mode: where the weights and the arena lie</source>
        <translation>内存模式：权重和内存池所在的位置</translation>
    </message>
    <message>
        <source>The goal of the schedule</source>
        <translation>调度的目标</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>carina::ui::TensorSheet</name>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Shape signature</source>
        <translation>形状签名</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>variable, kept between inferences</source>
        <translation>变量，在多次推理之间保留</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>数据文件</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>实数范围</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>%1, along dimension %2</source>
        <translation>%1，沿第 %2 维</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Scale, or step</source>
        <translation>缩放系数（步长）</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Calibrated on</source>
        <translation>校准范围</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>blockwise</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>along several axes</source>
        <translation>沿多个轴</translation>
    </message>
    <message>
        <source>microscaling</source>
        <translation>微缩放</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏性</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>已存储</translation>
    </message>
    <message>
        <source>Traversal order</source>
        <translation>遍历顺序</translation>
    </message>
    <message>
        <source>Block map</source>
        <translation>块映射</translation>
    </message>
    <message>
        <source>dense, %1</source>
        <translation>稠密，%1</translation>
    </message>
    <message>
        <source>compressed, %1 indices</source>
        <translation>压缩，%1 个索引</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Show and export all…</source>
        <translation>显示并导出全部…</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>写入方</translation>
    </message>
    <message>
        <source>The caller: it is an input.</source>
        <translation>调用方：它是输入。</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>读取方</translation>
    </message>
    <message>
        <source>The caller: it is an output.</source>
        <translation>调用方：它是输出。</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>在内存中</translation>
    </message>
    <message>
        <source>Arena offset</source>
        <translation>内存池偏移</translation>
    </message>
    <message>
        <source>Cache offset</source>
        <translation>缓存偏移</translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation>环形缓冲区</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Of that, padding</source>
        <translation>其中填充</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 scales, one a channel</source>
        <translation>%1 个缩放系数，每通道一个</translation>
    </message>
    <message>
        <source>scale %1, zero %2</source>
        <translation>缩放系数 %1，零点 %2</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>存储的形状</translation>
    </message>
</context>
<context>
    <name>carina::ui::TradeOffView</name>
    <message>
        <source>Trade-off between SRAM and cycles</source>
        <translation>SRAM 与周期的权衡</translation>
    </message>
    <message>
        <source>%1
%2 of SRAM
%3 cycles, %4</source>
        <translation>%1
SRAM %2
%3 个周期，%4</translation>
    </message>
    <message>
        <source>This file is compiled already. Open the original model to see its other schedules.</source>
        <translation>此文件已编译。请打开原始模型以查看其他调度方案。</translation>
    </message>
    <message>
        <source>The trade-off appears here once the model is compiled.</source>
        <translation>模型编译后，权衡曲线将显示在这里。</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation>此模型没有在 NPU 上运行的部分。</translation>
    </message>
    <message>
        <source>Finding every schedule…</source>
        <translation>正在查找所有调度方案…</translation>
    </message>
    <message>
        <source>The search did not finish.</source>
        <translation>搜索未完成。</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>您的 %1</translation>
    </message>
    <message>
        <source>All sizes of the %1</source>
        <translation>%1 的所有规格</translation>
    </message>
    <message>
        <source>Estimates for %1, %2, %3 MHz. Click a point to try it.</source>
        <translation>针对 %1、%2、%3 MHz 的估计。单击一个点即可试用。</translation>
    </message>
</context>
<context>
    <name>carina::ui::ValuesDialog</name>
    <message>
        <source>Form of the values</source>
        <translation>数值形式</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的数值</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>存储值</translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation>反量化值</translation>
    </message>
    <message>
        <source>Export as .npy…</source>
        <translation>导出为 .npy…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The tensor is sparse, and is shown dense.</source>
        <translation>该张量是稀疏的，此处以稠密形式显示。</translation>
    </message>
    <message>
        <source>The first %1 values are shown. The export has them all.</source>
        <translation>仅显示前 %1 个值。导出的文件包含全部数值。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Export Values</source>
        <translation>导出数值</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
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
        <translation>闪存 %1</translation>
    </message>
    <message>
        <source>NPU %1, estimated</source>
        <translation>NPU %1（估计）</translation>
    </message>
    <message>
        <source>CPU %1, roughly</source>
        <translation>CPU %1（粗估）</translation>
    </message>
    <message>
        <source>Compiled for the %1</source>
        <translation>已针对 %1 编译</translation>
    </message>
    <message>
        <source>%1 of %2 operators on the NPU</source>
        <translation>%2 个算子中有 %1 个在 NPU 上</translation>
    </message>
    <message>
        <source>Operators %1</source>
        <translation>算子 %1</translation>
    </message>
    <message>
        <source>MACs %1</source>
        <translation>MAC 数 %1</translation>
    </message>
    <message>
        <source>Parameters %1</source>
        <translation>参数量 %1</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Show the explanation</source>
        <translation>显示说明</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>You can go on looking at the model.</source>
        <translation>您可以继续查看模型。</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>Not compiled</source>
        <translation>未编译</translation>
    </message>
    <message>
        <source>Compile to see placement, SRAM and cycles.</source>
        <translation>编译后可查看运行位置、SRAM 和周期。</translation>
    </message>
    <message>
        <source>Checked by simulation</source>
        <translation>已通过仿真检查</translation>
    </message>
    <message>
        <source>NPU parts checked by simulation</source>
        <translation>NPU 部分已通过仿真检查</translation>
    </message>
    <message>
        <source>Verification failed</source>
        <translation>验证失败</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Set Input Sizes…</source>
        <translation>设置输入尺寸…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Needs input sizes</source>
        <translation>需要输入尺寸</translation>
    </message>
    <message>
        <source>The model leaves the size of its input open. Memory and time depend on it.</source>
        <translation>模型未指定输入的尺寸。内存和时间取决于它。</translation>
    </message>
    <message>
        <source>Quantize…</source>
        <translation>量化…</translation>
    </message>
    <message>
        <source>On the CPU: %1.</source>
        <translation>在 CPU 上：%1。</translation>
    </message>
    <message>
        <source>Preview as int8: %1</source>
        <translation>int8 预览：%1</translation>
    </message>
    <message>
        <source>This is a float model. Drop a folder of pictures or a .npy to quantize it.</source>
        <translation>这是浮点模型。拖入图片文件夹或 .npy 即可量化。</translation>
    </message>
    <message>
        <source>Accuracy %1, float %2</source>
        <translation>精度 %1，浮点 %2</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>精度 %1</translation>
    </message>
    <message>
        <source>Show the Fix</source>
        <translation>显示解决办法</translation>
    </message>
    <message>
        <source>Every operator is required on the NPU, and some are on the CPU.</source>
        <translation>要求所有算子都在 NPU 上，但有些在 CPU 上。</translation>
    </message>
</context>
<context>
    <name>carina::ui::WelcomePage</name>
    <message>
        <source>Drop a model here</source>
        <translation>将模型拖放到此处</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>TFLite, TOSA, a .pte, Circle, a C array, or a file that Vela compiled. Nothing leaves this computer.</source>
        <translation>TFLite、TOSA、.pte、Circle、C 数组或 Vela 编译的文件。任何数据都不会离开本机。</translation>
    </message>
</context>
<context>
    <name>carina::ui::Workspace</name>
    <message>
        <source>Compare &amp;With</source>
        <translation>比较对象(&amp;W)</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>已打开的模型</translation>
    </message>
    <message>
        <source>Read %1 again. The Compare view shows what changed.</source>
        <translation>已重新读取 %1。“比较”视图显示了变化。</translation>
    </message>
    <message>
        <source>Save the Edited Model</source>
        <translation>保存编辑后的模型</translation>
    </message>
    <message>
        <source>The Compile Before Each Change</source>
        <translation>每次更改之前的编译</translation>
    </message>
    <message>
        <source>This Compile, From Now On</source>
        <translation>此后均与本次编译比较</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Trying a %1 in place of your %2, with the same memory and clock.</source>
        <translation>正在试用 %1 代替您的 %2，内存和时钟相同。</translation>
    </message>
    <message>
        <source>Back to the %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>This tab holds the quantized model, which is not saved yet.</source>
        <translation>此标签页是量化后的模型，尚未保存。</translation>
    </message>
    <message>
        <source>Save It…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>The quantized model %1 is not saved. Save it?</source>
        <translation>量化模型 %1 尚未保存。是否保存？</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Models and projects (*.carina *.tflite *.tosa *.pte *.npz *.circle *.lite *.tfl *.bin *.c *.cc *.cpp *.h *.hpp);;All files (*)</source>
        <translation>模型和项目 (*.carina *.tflite *.tosa *.pte *.npz *.circle *.lite *.tfl *.bin *.c *.cc *.cpp *.h *.hpp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>The project %1 has changes that are not saved. Save them?</source>
        <translation>项目 %1 有未保存的更改。要保存吗？</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>{0}: type</source>
        <translation>{0}：类型</translation>
    </message>
    <message>
        <source>{0}: shape</source>
        <translation>{0}：形状</translation>
    </message>
    <message>
        <source>{0}: quantization</source>
        <translation>{0}：量化</translation>
    </message>
    <message>
        <source>{0}: values</source>
        <translation>{0}：数值</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>计算得出</translation>
    </message>
    <message>
        <source>other values</source>
        <translation>其他数值</translation>
    </message>
    <message>
        <source>version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>custom options</source>
        <translation>自定义选项</translation>
    </message>
    <message>
        <source>{0} has an operator code from a newer schema, so it cannot be checked.</source>
        <translation>{0} 的算子代码来自较新的 schema，因此无法检查。</translation>
    </message>
    <message>
        <source>at least {0}</source>
        <translation>至少 {0}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} 至 {1}</translation>
    </message>
    <message>
        <source>{0} has the wrong number of inputs: {1}, where it takes {2}.</source>
        <translation>{0} 的输入个数有误：实际为 {1}，应为 {2}。</translation>
    </message>
    <message>
        <source>{0} has the wrong number of outputs: {1}, where it gives {2}.</source>
        <translation>{0} 的输出个数有误：实际为 {1}，应为 {2}。</translation>
    </message>
    <message>
        <source>{0} lacks its required operand &quot;{1}&quot;.</source>
        <translation>{0} 缺少必需的操作数“{1}”。</translation>
    </message>
    <message>
        <source>The options of {0} are missing or damaged: they must be a flexbuffer map.</source>
        <translation>{0} 的选项缺失或已损坏：它们必须是 flexbuffer 映射。</translation>
    </message>
    <message>
        <source>{0} has the unknown value {1} for its option {2}.</source>
        <translation>{0} 的选项 {2} 具有未知的值 {1}。</translation>
    </message>
    <message>
        <source>{0} has {1} = {2}; that option must be at least 1.</source>
        <translation>{0} 的 {1} = {2}；该选项必须至少为 1。</translation>
    </message>
    <message>
        <source>{0} has the options table {1}, where it takes {2}.</source>
        <translation>{0} 的选项表为 {1}，应为 {2}。</translation>
    </message>
    <message>
        <source>{0} has no options, and cannot run without {1}.</source>
        <translation>{0} 没有选项，而缺少 {1} 无法运行。</translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; of {1} has type {2}, where {3} is needed.</source>
        <translation>{1} 的操作数“{0}”类型为 {2}，但需要 {3}。</translation>
    </message>
    <message>
        <source>{0} works on integers, but one of its operands has no scale.</source>
        <translation>{0} 以整数运算，但其某个操作数没有缩放系数。</translation>
    </message>
    <message>
        <source>{0} passes {1} inputs to subgraph {2} and expects {3} outputs, but it has {4} and {5}.</source>
        <translation>{0} 向子图 {2} 传入 {1} 个输入并期望 {3} 个输出，但该子图分别有 {4} 个和 {5} 个。</translation>
    </message>
    <message>
        <source>The output of {0} has shape {1}, but its inputs and options give {2}.</source>
        <translation>{0} 的输出形状为 {1}，但由其输入和选项应得到 {2}。</translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; of shape {2} does not suit &quot;{3}&quot; of shape {4}.</source>
        <translation>在 {0} 中，形状为 {2} 的操作数“{1}”与形状为 {4} 的“{3}”不匹配。</translation>
    </message>
    <message>
        <source>In {0}, the values of &quot;{1}&quot; do not suit an input of shape {2}.</source>
        <translation>在 {0} 中，“{1}”的值与形状为 {2} 的输入不匹配。</translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; has shape {2}, where {3} dimensions are needed.</source>
        <translation>在 {0} 中，操作数“{1}”的形状为 {2}，但需要 {3} 维。</translation>
    </message>
    <message>
        <source>{0} works along axis {1}, which a shape of {2} dimensions lacks.</source>
        <translation>{0} 沿轴 {1} 运算，但 {2} 维的形状没有该轴。</translation>
    </message>
    <message>
        <source>The inputs of {0} do not broadcast: their shapes are {1} and {2}.</source>
        <translation>{0} 的输入无法广播：形状分别为 {1} 和 {2}。</translation>
    </message>
    <message>
        <source>{0} changes the number of elements: from shape {1} to {2}.</source>
        <translation>{0} 改变了元素个数：形状从 {1} 变为 {2}。</translation>
    </message>
    <message>
        <source>{0} cannot divide a dimension of {1} among its {2} outputs.</source>
        <translation>{0} 无法将长度为 {1} 的维度分给它的 {2} 个输出。</translation>
    </message>
    <message>
        <source>Tensor {0} has the element type {1}.</source>
        <translation>张量 {0} 的元素类型为 {1}。</translation>
    </message>
    <message>
        <source>Use a newer Carina, or export the model with an older converter.</source>
        <translation>请使用更新的 Carina，或用较旧的转换器导出模型。</translation>
    </message>
    <message>
        <source>Tensor {0} has a negative dimension: {1}.</source>
        <translation>张量 {0} 有负的维度：{1}。</translation>
    </message>
    <message>
        <source>Tensor {0} is too large: the size of shape {1} overflows.</source>
        <translation>张量 {0} 过大：形状 {1} 的大小溢出。</translation>
    </message>
    <message>
        <source>Tensor {0} is a variable, yet it has constant data.</source>
        <translation>张量 {0} 是变量，却带有常量数据。</translation>
    </message>
    <message>
        <source>The data of tensor {0} is in another file, which cannot be read.</source>
        <translation>张量 {0} 的数据位于另一个文件中，但该文件无法读取。</translation>
    </message>
    <message>
        <source>Put the whole file in the model&apos;s folder. Files outside it are never read.</source>
        <translation>请将完整的文件放入模型所在的文件夹。文件夹之外的文件一律不会读取。</translation>
    </message>
    <message>
        <source>Tensor {0} is compressed, so its values cannot be shown or compiled.</source>
        <translation>张量 {0} 已被压缩，其数值无法显示或编译。</translation>
    </message>
    <message>
        <source>Open the model as it was before compression. The NPU compresses weights in its own way.</source>
        <translation>请打开压缩前的模型。NPU 会以自己的方式压缩权重。</translation>
    </message>
    <message>
        <source>Sparse tensor {0} is damaged: {1}.</source>
        <translation>稀疏张量 {0} 已损坏：{1}。</translation>
    </message>
    <message>
        <source>The buffer of tensor {0} has {1} bytes, but {2} of {3} needs {4}.</source>
        <translation>张量 {0} 的缓冲区有 {1} 字节，但 {2}（{3}）需要 {4} 字节。</translation>
    </message>
    <message>
        <source>Tensor {0} has the scale {1}; a scale must be positive and finite.</source>
        <translation>张量 {0} 的缩放系数为 {1}；缩放系数必须是有限的正数。</translation>
    </message>
    <message>
        <source>Quantize the model again, with representative data that holds no NaN.</source>
        <translation>请用不含 NaN 的代表性数据重新量化模型。</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales but {2} zero points.</source>
        <translation>张量 {0} 有 {1} 个缩放系数，却有 {2} 个零点。</translation>
    </message>
    <message>
        <source>Tensor {0} has the zero point {1}, outside the range of {2}.</source>
        <translation>张量 {0} 的零点为 {1}，超出 {2} 的范围。</translation>
    </message>
    <message>
        <source>Tensor {0} is quantized along dimension {1}, but its rank is {2}.</source>
        <translation>张量 {0} 沿第 {1} 维量化，但其秩为 {2}。</translation>
    </message>
    <message>
        <source>TFLite Micro accepts this; TensorFlow&apos;s interpreter does not.</source>
        <translation>TFLite Micro 可以接受，但 TensorFlow 的解释器不接受。</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} channels.</source>
        <translation>张量 {0} 有 {2} 个通道，却有 {1} 个缩放系数。</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} values in blocks of {3}.</source>
        <translation>张量 {0} 有 {2} 个值，每块 {3} 个，却有 {1} 个缩放系数。</translation>
    </message>
    <message>
        <source>Tensor {0} is an output, but no operator writes it.</source>
        <translation>张量 {0} 是输出，但没有算子写入它。</translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is constant.</source>
        <translation>{0} 写入了常量张量 {1}。</translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is already an input of the subgraph.</source>
        <translation>{0} 写入了张量 {1}，而它已是子图的输入。</translation>
    </message>
    <message>
        <source>Tensor {0} is written twice: by {1} and by {2}.</source>
        <translation>张量 {0} 被写入两次：分别由 {1} 和 {2} 写入。</translation>
    </message>
    <message>
        <source>{0} reads tensor {1}, which has no data and which no operator writes.</source>
        <translation>{0} 读取张量 {1}，但它没有数据，也没有算子写入它。</translation>
    </message>
    <message>
        <source>If the weights were stripped from the file, export the model again with them.</source>
        <translation>如果文件中的权重已被去除，请连同权重重新导出模型。</translation>
    </message>
    <message>
        <source>The graph has a cycle: {0} depends on its own output.</source>
        <translation>计算图中存在环：{0} 依赖于自身的输出。</translation>
    </message>
    <message>
        <source>The operators are out of order: {0} reads tensor {1} before {2} writes it.</source>
        <translation>算子顺序有误：{0} 在 {2} 写入张量 {1} 之前就读取了它。</translation>
    </message>
    <message>
        <source>Subgraph {0} is recursive: it calls itself.</source>
        <translation>子图 {0} 是递归的：它调用了自身。</translation>
    </message>
    <message>
        <source>Subgraphs are nested {0} deep; the limit is {1}.</source>
        <translation>子图嵌套了 {0} 层；上限为 {1}。</translation>
    </message>
    <message>
        <source>The model has schema version {0}; runtimes accept only version {1}.</source>
        <translation>模型的 schema 版本为 {0}；运行时只接受版本 {1}。</translation>
    </message>
    <message>
        <source>Member {0} of {1} is unknown: it is from a newer schema.</source>
        <translation>{1} 的成员 {0} 未知：它来自较新的 schema。</translation>
    </message>
    <message>
        <source>Field {0} of {1} is unknown: it is from a newer schema.</source>
        <translation>{1} 的字段 {0} 未知：它来自较新的 schema。</translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}. It needs the Flex delegate, and does not run on a microcontroller.</source>
        <translation>TensorFlow 算子 {0}。它需要 Flex 委托，无法在微控制器上运行。</translation>
    </message>
    <message>
        <source>The builtin {0}, which early TOCO converters wrote as a custom operator. Convert the model again: no runtime resolves it in this form.</source>
        <translation>内置算子 {0}，早期的 TOCO 转换器将其写成了自定义算子。请重新转换模型：没有运行时能解析这种形式。</translation>
    </message>
    <message>
        <source>Decodes a detector&apos;s boxes against their anchors, and keeps the best by non-maximum suppression.</source>
        <translation>根据锚框解码检测器的边界框，并通过非极大值抑制保留最佳结果。</translation>
    </message>
    <message>
        <source>A part of the network, compiled for an Ethos-U NPU. Its inputs start with the commands, the weights and the working memory.</source>
        <translation>针对 Ethos-U NPU 编译的一部分网络。其前几个输入依次是命令、权重和工作内存。</translation>
    </message>
    <message>
        <source>A part of the network, compiled for a Coral Edge TPU. Only that device&apos;s delegate runs it.</source>
        <translation>针对 Coral Edge TPU 编译的一部分网络。只有该设备的委托才能运行它。</translation>
    </message>
    <message>
        <source>A custom operator that comes with {0}.</source>
        <translation>{0} 自带的自定义算子。</translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}, which the converter left unconverted, with its attributes as options. The application must register a kernel for it.</source>
        <translation>转换器未转换的 TensorFlow 算子 {0}，其属性作为选项保留。应用程序必须为它注册内核。</translation>
    </message>
    <message>
        <source>A custom operator that no runtime comes with. The application must register a kernel of this name.</source>
        <translation>任何运行时都不自带的自定义算子。应用程序必须注册同名的内核。</translation>
    </message>
    <message>
        <source>Stands for a part of the graph that a delegate took over. Runtimes make such nodes while they run, and cannot load one from a file.</source>
        <translation>代表由委托接管的一部分计算图。此类节点由运行时在运行期间生成，无法从文件加载。</translation>
    </message>
    <message>
        <source>The operation &quot;{0}&quot;. A runtime that does not know it runs subgraph {1} in its place.</source>
        <translation>运算“{0}”。不支持它的运行时会改为运行子图 {1}。</translation>
    </message>
    <message>
        <source>Operator code {0} is from a newer schema.</source>
        <translation>算子代码 {0} 来自较新的 schema。</translation>
    </message>
    <message>
        <source>{0} runs in float, between quantized operators.</source>
        <translation>{0} 在量化算子之间以浮点运行。</translation>
    </message>
    <message>
        <source>Convert with TFLITE_BUILTINS_INT8 alone, and replace the layers that have no integer form.</source>
        <translation>请仅使用 TFLITE_BUILTINS_INT8 转换，并替换没有整数实现的层。</translation>
    </message>
    <message>
        <source>The bias of {0} has the scale {1} in channel {2}, but input times weight is {3}. Kernels assume the latter, so they add the wrong bias.</source>
        <translation>{0} 的偏置在通道 {2} 上的缩放系数为 {1}，但输入与权重的乘积为 {3}。内核以后者为准，因此会加上错误的偏置。</translation>
    </message>
    <message>
        <source>Quantize the model again, and do not edit scales afterwards.</source>
        <translation>请重新量化模型，之后不要修改缩放系数。</translation>
    </message>
    <message>
        <source>{2} has only zero weights in {0} of its {1} channels.</source>
        <translation>{2} 的 {1} 个通道中有 {0} 个已失效：其权重全为 0。</translation>
    </message>
    <message>
        <source>Dead channels cost cycles and memory, and give a constant. Prune them, or quantize per channel.</source>
        <translation>它们消耗周期和内存，却只输出常量。请将其剪枝，或按通道量化。</translation>
    </message>
    <message>
        <source>{2} has a scale below {3} in {0} of its {1} channels.</source>
        <translation>{2} 的 {1} 个通道中有 {0} 个近乎失效：其缩放系数低于 {3}。</translation>
    </message>
    <message>
        <source>Dead channels cost cycles and memory, and give a constant. Prune them.</source>
        <translation>它们消耗周期和内存，却只输出常量。请将其剪枝。</translation>
    </message>
    <message>
        <source>One channel of {0} has weights {1} times as large as the median channel&apos;s.</source>
        <translation>{0} 有一个通道的权重是中位通道的 {1} 倍。</translation>
    </message>
    <message>
        <source>All channels share the output&apos;s scale, so the small ones may lose precision. Cross-layer equalization or quantization-aware training evens them out.</source>
        <translation>所有通道共用输出的缩放系数，较小的通道可能损失精度。跨层均衡或量化感知训练可使它们趋于一致。</translation>
    </message>
    <message>
        <source>End the model before this operator, or bring its inputs to similar ranges, for instance boxes to 0..1.</source>
        <translation>请在此算子之前截断模型，或使其输入范围相近，例如将边界框归一化到 0..1。</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow operator. It needs the Flex delegate, which TFLite Micro lacks.</source>
        <translation>{0} 是 TensorFlow 算子。它需要 Flex 委托，而 TFLite Micro 没有该委托。</translation>
    </message>
    <message>
        <source>Convert without SELECT_TF_OPS, and replace the layers that then fail.</source>
        <translation>请在不使用 SELECT_TF_OPS 的情况下转换，并替换因此失败的层。</translation>
    </message>
    <message>
        <source>The custom operator {0} is unresolved: neither TFLite nor TFLite Micro comes with a kernel for it, so the model fails to load.</source>
        <translation>自定义算子 {0} 无法解析：TFLite 和 TFLite Micro 都不带它的内核，因此模型会加载失败。</translation>
    </message>
    <message>
        <source>Register a kernel of that name in your application with AddCustom, or end the model before it.</source>
        <translation>请在应用程序中用 AddCustom 注册同名内核，或在它之前截断模型。</translation>
    </message>
    <message>
        <source>Neither TFLite nor TFLite Micro has a kernel for {0}.</source>
        <translation>TFLite 和 TFLite Micro 都没有 {0} 的内核。</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for {0}.</source>
        <translation>TFLite Micro 没有 {0} 的内核。</translation>
    </message>
    <message>
        <source>Unless the NPU takes it, replace the layer or end the model before it.</source>
        <translation>除非由 NPU 运行，否则请替换该层或在它之前截断模型。</translation>
    </message>
    <message>
        <source>{0} has version {1}; TFLite has versions {2} to {3}. TFLite Micro ignores versions.</source>
        <translation>{0} 的版本为 {1}；TFLite 支持版本 {2} 至 {3}。TFLite Micro 会忽略版本。</translation>
    </message>
    <message>
        <source>version {0}</source>
        <translation>版本 {0}</translation>
    </message>
    <message>
        <source>versions {0} to {1}</source>
        <translation>版本 {0} 至 {1}</translation>
    </message>
    <message>
        <source>yes ({0})</source>
        <translation>支持（{0}）</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>only {0}</source>
        <translation>仅 {0}</translation>
    </message>
    <message>
        <source>with the Flex delegate</source>
        <translation>需要 Flex 委托</translation>
    </message>
    <message>
        <source>unresolved: the application must register it</source>
        <translation>无法解析：应用程序必须注册它</translation>
    </message>
    <message>
        <source>no kernel</source>
        <translation>无内核</translation>
    </message>
    <message>
        <source>Carina met a fault of its own: it expected that {0}.</source>
        <translation>Carina 遇到内部错误。预期条件：{0}。</translation>
    </message>
    <message>
        <source>Please report it, with the model and the settings.</source>
        <translation>请附上模型和设置报告此问题。</translation>
    </message>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation>无法读取 {0}：{1}。</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>无法写入 {0}：{1}。</translation>
    </message>
    <message>
        <source>Cannot write {0}: it is not an ordinary file.</source>
        <translation>无法写入 {0}：它不是普通文件。</translation>
    </message>
    <message>
        <source>{0} has {1}; the limit is {2}.</source>
        <translation>{0} 有 {1}；上限为 {2}。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory for this model.</source>
        <translation>内存不足，无法处理此模型。</translation>
    </message>
    <message>
        <source>Carina met a fault of its own: {0}.</source>
        <translation>Carina 遇到内部错误：{0}。</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>正在检查模型</translation>
    </message>
    <message>
        <source>Placing operators</source>
        <translation>正在分配算子</translation>
    </message>
    <message>
        <source>The compiled model failed Carina&apos;s own check {0}, and was not written: {1}</source>
        <translation>已编译模型未通过 Carina 自身的检查 {0}，因此未写出：{1}</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>正在调度</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>正在写出模型</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>正在检查结果</translation>
    </message>
    <message>
        <source>The compiled model would need {0} in one piece; a TFLite file can describe 2 GiB.</source>
        <translation>已编译模型需要连续的 {0}；而 TFLite 文件最多只能描述 2 GiB。</translation>
    </message>
    <message>
        <source>scale {0} and zero point {1}</source>
        <translation>缩放系数 {0}、零点 {1}</translation>
    </message>
    <message>
        <source>{0} with other scales</source>
        <translation>缩放系数不同的 {0}</translation>
    </message>
    <message>
        <source>{0} values for {1} channels</source>
        <translation>{1} 个通道对应 {0} 个值</translation>
    </message>
    <message>
        <source>pinned to the CPU</source>
        <translation>已固定到 CPU</translation>
    </message>
    <message>
        <source>The model is already compiled for an Ethos-U.</source>
        <translation>该模型已针对 Ethos-U 编译。</translation>
    </message>
    <message>
        <source>Compile the original model.</source>
        <translation>请编译原始模型。</translation>
    </message>
    <message>
        <source>{0} exists only in Circle.</source>
        <translation>{0} 仅存在于 Circle 中。</translation>
    </message>
    <message>
        <source>Export the model with operators that TFLite has too.</source>
        <translation>请使用 TFLite 也具备的算子导出模型。</translation>
    </message>
    <message>
        <source>Subgraph {0} has its channels first, which TFLite cannot express.</source>
        <translation>子图 {0} 的通道维在前，TFLite 无法表示。</translation>
    </message>
    <message>
        <source>Export the model with its channels last.</source>
        <translation>请以通道维在后的格式导出模型。</translation>
    </message>
    <message>
        <source>one with no input gate</source>
        <translation>没有输入门的类型</translation>
    </message>
    <message>
        <source>one with peepholes, projection or layer normalization</source>
        <translation>带窥视孔、投影或层归一化的类型</translation>
    </message>
    <message>
        <source>one with another activation or state</source>
        <translation>激活函数或状态不同的类型</translation>
    </message>
    <message>
        <source>by channel</source>
        <translation>按通道</translation>
    </message>
    <message>
        <source>at most {0}</source>
        <translation>至多 {0}</translation>
    </message>
    <message>
        <source>a ratio below 0.5</source>
        <translation>小于 0.5 的比值</translation>
    </message>
    <message>
        <source>over {0}</source>
        <translation>超过 {0}</translation>
    </message>
    <message>
        <source>that of 32-bit floats</source>
        <translation>32 位浮点的方式</translation>
    </message>
    <message>
        <source>INT32 or INT64 indices</source>
        <translation>INT32 或 INT64 索引</translation>
    </message>
    <message>
        <source>{0} from {1} to {2}</source>
        <translation>从 {1} 到 {2} 的 {0}</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is left out</source>
        <translation>被省略的“{0}”</translation>
    </message>
    <message>
        <source>one that has axis {0}</source>
        <translation>具有轴 {0}</translation>
    </message>
    <message>
        <source>{0} on these operands</source>
        <translation>作用于这些操作数的 {0}</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>{0} 之一</translation>
    </message>
    <message>
        <source>a variable tensor</source>
        <translation>变量张量</translation>
    </message>
    <message>
        <source>{0} dimensions</source>
        <translation>{0} 维</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is shared or no variable</source>
        <translation>被共用或不是变量的“{0}”</translation>
    </message>
    <message>
        <source>The operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Remove the pin to let Carina place it.</source>
        <translation>取消固定，让 Carina 来分配。</translation>
    </message>
    <message>
        <source>The subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Export each signature as a model of its own, and unroll loops.</source>
        <translation>请将每个签名导出为单独的模型，并展开循环。</translation>
    </message>
    <message>
        <source>one of the supported operators</source>
        <translation>受支持的算子之一</translation>
    </message>
    <message>
        <source>Replace it with supported operators, or move it to the start or the end of the network.</source>
        <translation>请用受支持的算子替换它，或将它移到网络的开头或末尾。</translation>
    </message>
    <message>
        <source>integers on both sides</source>
        <translation>两侧均为整数</translation>
    </message>
    <message>
        <source>Give the model integer inputs and outputs, and quantize the operators between them.</source>
        <translation>请让模型使用整数输入和输出，并量化其间的算子。</translation>
    </message>
    <message>
        <source>The data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>quantized integers</source>
        <translation>量化整数</translation>
    </message>
    <message>
        <source>Convert the model with full integer quantization.</source>
        <translation>请使用全整数量化转换模型。</translation>
    </message>
    <message>
        <source>one of the operator&apos;s types</source>
        <translation>该算子支持的类型之一</translation>
    </message>
    <message>
        <source>Quantize this part of the network to INT8.</source>
        <translation>请将网络的这一部分量化为 INT8。</translation>
    </message>
    <message>
        <source>The pair of operand types</source>
        <translation>操作数类型的组合</translation>
    </message>
    <message>
        <source>one type for inputs and outputs</source>
        <translation>输入和输出类型相同</translation>
    </message>
    <message>
        <source>Change the type in a QUANTIZE operator of its own.</source>
        <translation>请用单独的 QUANTIZE 算子转换类型。</translation>
    </message>
    <message>
        <source>The quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>one scale a tensor, and a zero point within its type (0 for INT16)</source>
        <translation>每个张量一个缩放系数，且零点在其类型范围内（INT16 为 0）</translation>
    </message>
    <message>
        <source>The shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>a shape that is known before the model runs</source>
        <translation>模型运行前即已知的形状</translation>
    </message>
    <message>
        <source>The size of a tensor</source>
        <translation>张量大小</translation>
    </message>
    <message>
        <source>1 B to {0}</source>
        <translation>1 B 至 {0}</translation>
    </message>
    <message>
        <source>Remove empty tensors, and make huge ones smaller.</source>
        <translation>请移除空张量，并缩小过大的张量。</translation>
    </message>
    <message>
        <source>The operand</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>state that only one fused LSTM touches</source>
        <translation>仅由一个融合 LSTM 访问的状态</translation>
    </message>
    <message>
        <source>Pass the state as an input and an output of the model.</source>
        <translation>请将状态作为模型的输入和输出传递。</translation>
    </message>
    <message>
        <source>the shape that follows from the operands</source>
        <translation>由操作数推出的形状</translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation>请重新导出模型。</translation>
    </message>
    <message>
        <source>The ratio of input to output scale</source>
        <translation>输入与输出缩放系数之比</translation>
    </message>
    <message>
        <source>a positive ratio below 2^15</source>
        <translation>小于 2^15 的正比值</translation>
    </message>
    <message>
        <source>Calibrate the model with data that exercises this operator.</source>
        <translation>请用能充分激活此算子的数据校准模型。</translation>
    </message>
    <message>
        <source>The number of NPU operations</source>
        <translation>NPU 运算数量</translation>
    </message>
    <message>
        <source>Use a smaller batch, fewer time steps or fewer indices.</source>
        <translation>请减小批大小，或减少时间步或索引。</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Freeze it when exporting the model.</source>
        <translation>请在导出模型时将其冻结。</translation>
    </message>
    <message>
        <source>The fused activation</source>
        <translation>融合的激活函数</translation>
    </message>
    <message>
        <source>NONE, or a ReLU on 8- or 16-bit arithmetic</source>
        <translation>NONE，或 8 位、16 位运算上的 ReLU</translation>
    </message>
    <message>
        <source>Make the activation an operator of its own.</source>
        <translation>请将激活函数改为单独的算子。</translation>
    </message>
    <message>
        <source>The option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>its default value</source>
        <translation>其默认值</translation>
    </message>
    <message>
        <source>Export the model without this option.</source>
        <translation>请在不使用此选项的情况下导出模型。</translation>
    </message>
    <message>
        <source>The type of the weights</source>
        <translation>权重类型</translation>
    </message>
    <message>
        <source>INT8 or INT4 with signed data and UINT8 with UINT8, scaled by tensor or by output channel</source>
        <translation>有符号数据用 INT8 或 INT4，UINT8 数据用 UINT8，并按张量或按输出通道缩放</translation>
    </message>
    <message>
        <source>Quantize the weights to INT8.</source>
        <translation>请将权重量化为 INT8。</translation>
    </message>
    <message>
        <source>The zero point of the weights</source>
        <translation>权重的零点</translation>
    </message>
    <message>
        <source>0, or for UINT8 and matrix products one value within the type</source>
        <translation>0；对于 UINT8 和矩阵乘法，可为类型范围内的单个值</translation>
    </message>
    <message>
        <source>Quantize the weights symmetrically.</source>
        <translation>请对权重做对称量化。</translation>
    </message>
    <message>
        <source>The sum of one channel&apos;s absolute weights</source>
        <translation>单个通道权重的绝对值之和</translation>
    </message>
    <message>
        <source>Reduce the size of the layer&apos;s input.</source>
        <translation>请减小该层的输入。</translation>
    </message>
    <message>
        <source>The bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>an integer of at most {0} bits for each channel</source>
        <translation>每个通道一个至多 {0} 位的整数</translation>
    </message>
    <message>
        <source>Calibrate again: the weights of this channel are probably all near zero.</source>
        <translation>请重新校准：此通道的权重很可能全都接近零。</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Use two layers with smaller windows.</source>
        <translation>请改用两个窗口较小的层。</translation>
    </message>
    <message>
        <source>The padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>at most {0} a side, and less than the window</source>
        <translation>每侧至多 {0}，且小于窗口</translation>
    </message>
    <message>
        <source>The length of the axis</source>
        <translation>轴的长度</translation>
    </message>
    <message>
        <source>at most {0} for a sum, {1} for an index, {2} for a norm and {3} for a product of two INT16 matrices</source>
        <translation>求和至多 {0}，索引至多 {1}，范数至多 {2}，两个 INT16 矩阵相乘至多 {3}</translation>
    </message>
    <message>
        <source>Split the axis in two, and combine the results.</source>
        <translation>请将该轴一分为二，再合并结果。</translation>
    </message>
    <message>
        <source>The quantization of an input</source>
        <translation>某个输入的量化</translation>
    </message>
    <message>
        <source>that of the output, unless both are UINT8</source>
        <translation>与输出相同，除非两者均为 UINT8</translation>
    </message>
    <message>
        <source>Put a QUANTIZE operator before that input.</source>
        <translation>请在该输入之前添加 QUANTIZE 算子。</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>a function of one 8-bit tensor, with constants that hold one value</source>
        <translation>以单个 8 位张量为自变量、常量均为单值的函数</translation>
    </message>
    <message>
        <source>Quantize its input and its output to INT8.</source>
        <translation>请将其输入和输出量化为 INT8。</translation>
    </message>
    <message>
        <source>The largest step of the function&apos;s table</source>
        <translation>函数查找表的最大步长</translation>
    </message>
    <message>
        <source>at most 32767</source>
        <translation>至多 32767</translation>
    </message>
    <message>
        <source>Narrow the range of the input, or widen that of the output.</source>
        <translation>请缩小输入的范围，或扩大输出的范围。</translation>
    </message>
    <message>
        <source>The rounding of the sum</source>
        <translation>求和的舍入</translation>
    </message>
    <message>
        <source>rounding that one integer multiplier reproduces</source>
        <translation>可由单个整数乘数复现的舍入</translation>
    </message>
    <message>
        <source>Use MEAN, or change the output scale slightly.</source>
        <translation>请改用 MEAN，或略微调整输出的缩放系数。</translation>
    </message>
    <message>
        <source>The resize</source>
        <translation>尺寸缩放</translation>
    </message>
    <message>
        <source>INT8 data, or a small power of two as the factor</source>
        <translation>INT8 数据，或倍数为较小的 2 的幂</translation>
    </message>
    <message>
        <source>Resize by 2, 4 or 8, or use the nearest neighbour.</source>
        <translation>请按 2、4 或 8 倍缩放，或使用最近邻。</translation>
    </message>
    <message>
        <source>The LSTM</source>
        <translation>LSTM </translation>
    </message>
    <message>
        <source>four gates, TANH and an INT16 cell, with no peepholes, projection or layer normalization</source>
        <translation>四个门、TANH 和 INT16 单元，且没有窥视孔、投影或层归一化</translation>
    </message>
    <message>
        <source>Use a standard LSTM layer, or export it unrolled.</source>
        <translation>请使用标准 LSTM 层，或将其展开后导出。</translation>
    </message>
    <message>
        <source>Carina has no reference kernel for it</source>
        <translation>Carina 没有它的参考内核</translation>
    </message>
    <message>
        <source>no reference kernel takes these types or this quantization</source>
        <translation>没有参考内核支持这些类型或这种量化</translation>
    </message>
    <message>
        <source>no reference kernel takes these options</source>
        <translation>没有参考内核支持这些选项</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>另有 {0} 个</translation>
    </message>
    <message>
        <source>Block {0} of {1}</source>
        <translation>第 {0} 块，共 {1} 块</translation>
    </message>
    <message>
        <source>{0} repeated blocks</source>
        <translation>{0} 个重复的块</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation>逐元素</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>数据搬运</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>{0} cannot be unpacked: the model&apos;s zip archive is damaged.</source>
        <translation>无法解压 {0}：模型的 zip 存档已损坏。</translation>
    </message>
    <message>
        <source>The C array is cut short: the file ends before its closing brace.</source>
        <translation>C 数组不完整：文件在右花括号之前就结束了。</translation>
    </message>
    <message>
        <source>Export or download the model again.</source>
        <translation>请重新导出或下载模型。</translation>
    </message>
    <message>
        <source>The C array is damaged: line {0} holds something that is not a byte.</source>
        <translation>C 数组已损坏：第 {0} 行含有不是字节的内容。</translation>
    </message>
    <message>
        <source>A model with compressed tensors cannot be edited.</source>
        <translation>含有压缩张量的模型无法编辑。</translation>
    </message>
    <message>
        <source>Edit the model before it is compressed.</source>
        <translation>请在压缩之前编辑模型。</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited: its commands hold the tensors&apos; addresses.</source>
        <translation>已编译模型无法编辑：其命令中包含张量的地址。</translation>
    </message>
    <message>
        <source>Edit the original model, and compile it again.</source>
        <translation>请编辑原始模型，然后重新编译。</translation>
    </message>
    <message>
        <source>There is no operator #{0}: the model has {1}.</source>
        <translation>不存在算子 #{0}：模型共有 {1} 个。</translation>
    </message>
    <message>
        <source>The model cannot end there: no operator with an output is chosen.</source>
        <translation>无法在该处截断模型：未选择带有输出的算子。</translation>
    </message>
    <message>
        <source>The model has no float input or output that it merely converts.</source>
        <translation>模型没有仅做转换的浮点输入或输出。</translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter.from_keras_model, and open the .tflite file.</source>
        <translation>请用 tf.lite.TFLiteConverter.from_keras_model 转换，然后打开 .tflite 文件。</translation>
    </message>
    <message>
        <source>Convert it to TFLite, for instance with onnx2tf, and open the .tflite file.</source>
        <translation>请将其转换为 TFLite（例如用 onnx2tf），然后打开 .tflite 文件。</translation>
    </message>
    <message>
        <source>This is a Keras archive, not a TFLite model.</source>
        <translation>这是 Keras 存档，不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>This is a PyTorch archive, not a TFLite model.</source>
        <translation>这是 PyTorch 存档，不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>This is a zip archive, not a TFLite model.</source>
        <translation>这是 zip 存档，不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>Unpack it, and open the .tflite file in it.</source>
        <translation>请解压后打开其中的 .tflite 文件。</translation>
    </message>
    <message>
        <source>This file is compressed with gzip.</source>
        <translation>此文件经过 gzip 压缩。</translation>
    </message>
    <message>
        <source>This is a LiteRT-LM bundle, not a TFLite model.</source>
        <translation>这是 LiteRT-LM 包，不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>This is a protocol buffer, probably a TensorFlow SavedModel, not a TFLite model.</source>
        <translation>这是 protocol buffer（可能是 TensorFlow SavedModel），不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter, and open the .tflite file.</source>
        <translation>请用 tf.lite.TFLiteConverter 转换，然后打开 .tflite 文件。</translation>
    </message>
    <message>
        <source>This is an ONNX model, not a TFLite model.</source>
        <translation>这是 ONNX 模型，不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>This is a TensorFlow GraphDef, not a TFLite model.</source>
        <translation>这是 TensorFlow GraphDef，不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>This is an HDF5 file, such as a Keras model, not a TFLite model.</source>
        <translation>这是 HDF5 文件（例如 Keras 模型），不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>This is an ONNX Runtime model, not a TFLite model.</source>
        <translation>这是 ONNX Runtime 模型，不是 TFLite 模型。</translation>
    </message>
    <message>
        <source>This is a GGUF or safetensors file, which holds weights and no graph.</source>
        <translation>这是 GGUF 或 safetensors 文件，只含权重，没有计算图。</translation>
    </message>
    <message>
        <source>This is a NumPy array, not a model.</source>
        <translation>这是 NumPy 数组，不是模型。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation>这是 Git LFS 指针，不是模型本身。</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or download the raw file.</source>
        <translation>请在其仓库中运行“git lfs pull”，或下载原始文件。</translation>
    </message>
    <message>
        <source>This is an HTML web page, not a model.</source>
        <translation>这是 HTML 网页，不是模型。</translation>
    </message>
    <message>
        <source>Download the raw file, not its page.</source>
        <translation>请下载原始文件，而不是它的网页。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file is too short to be a model: it ends after {0} bytes.</source>
        <translation>文件太短，不可能是模型：只有 {0} 字节。</translation>
    </message>
    <message>
        <source>This is UTF-16 text.</source>
        <translation>这是 UTF-16 文本。</translation>
    </message>
    <message>
        <source>If it holds a C array, save it as UTF-8.</source>
        <translation>如果其中包含 C 数组，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros, as an unfinished download does.</source>
        <translation>文件开头全是零，像是未下载完成。</translation>
    </message>
    <message>
        <source>The model is truncated or damaged: an offset or length in it leads outside the file&apos;s {0} bytes, or to no valid table.</source>
        <translation>模型被截断或已损坏：其中某个偏移或长度超出了文件的 {0} 字节，或未指向有效的表。</translation>
    </message>
    <message>
        <source>The model has {0} {1}; the limit is {2}.</source>
        <translation>模型有 {0} 个{1}；上限为 {2}。</translation>
    </message>
    <message>
        <source>subgraphs</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>The model repeats its lists so often that it exceeds the limit on memory.</source>
        <translation>模型重复引用其列表的次数过多，超出了内存上限。</translation>
    </message>
    <message>
        <source>The model is truncated: a buffer of {0} bytes at offset {1} lies past the end of the file, which has {2} bytes.</source>
        <translation>模型被截断：位于偏移 {1} 的 {0} 字节缓冲区超出了文件末尾，文件只有 {2} 字节。</translation>
    </message>
    <message>
        <source>Tensor #{0}</source>
        <translation>张量 #{0}</translation>
    </message>
    <message>
        <source>A metadata entry</source>
        <translation>某个元数据条目</translation>
    </message>
    <message>
        <source>{0} refers to buffer {1}, which does not exist: the model has {2} buffers.</source>
        <translation>{0} 引用了不存在的缓冲区 {1}：模型共有 {2} 个缓冲区。</translation>
    </message>
    <message>
        <source>dimensions in one tensor</source>
        <translation>维度（单个张量）</translation>
    </message>
    <message>
        <source>Operator #{0} refers to operator code {1}, which does not exist: the model has {2}.</source>
        <translation>算子 #{0} 引用了不存在的算子代码 {1}：模型共有 {2} 个。</translation>
    </message>
    <message>
        <source>The tensor has {0} values; at most {1} can be expanded at once.</source>
        <translation>该张量有 {0} 个值；一次最多只能展开 {1} 个。</translation>
    </message>
    <message>
        <source>The .npy file&apos;s header is damaged.</source>
        <translation>.npy 文件的文件头已损坏。</translation>
    </message>
    <message>
        <source>Save the array again with numpy.save.</source>
        <translation>请用 numpy.save 重新保存数组。</translation>
    </message>
    <message>
        <source>The .npy file holds elements of type &quot;{0}&quot;, which no tensor has.</source>
        <translation>.npy 文件的元素类型为“{0}”，张量没有这种类型。</translation>
    </message>
    <message>
        <source>Convert the array with astype to little-endian integers or floats.</source>
        <translation>请用 astype 将数组转换为小端整数或浮点数。</translation>
    </message>
    <message>
        <source>This is not a NumPy .npy file.</source>
        <translation>这不是 NumPy 的 .npy 文件。</translation>
    </message>
    <message>
        <source>The .npy file is truncated: {0} bytes are too few for {1} of {2}.</source>
        <translation>.npy 文件被截断：{0} 字节不足以容纳 {1}（{2}）。</translation>
    </message>
    <message>
        <source>{0} refers to tensor {1}, which does not exist: the subgraph has {2} tensors.</source>
        <translation>{0} 引用了不存在的张量 {1}：该子图共有 {2} 个张量。</translation>
    </message>
    <message>
        <source>{0} refers to subgraph {1}, which does not exist: the model has {2}.</source>
        <translation>{0} 引用了不存在的子图 {1}：模型共有 {2} 个。</translation>
    </message>
    <message>
        <source>An input or output of subgraph {0}</source>
        <translation>子图 {0} 的某个输入或输出</translation>
    </message>
    <message>
        <source>The quantization of tensor {0}</source>
        <translation>张量 {0} 的量化</translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation>模型没有子图。</translation>
    </message>
    <message>
        <source>Signature &quot;{0}&quot;</source>
        <translation>签名“{0}”</translation>
    </message>
    <message>
        <source>its traversal order or its blocks do not match its shape</source>
        <translation>其遍历顺序或分块与形状不符</translation>
    </message>
    <message>
        <source>the sizes, segments or indices of its level {0} do not match its shape</source>
        <translation>其第 {0} 级的大小、分段或索引与形状不符</translation>
    </message>
    <message>
        <source>its buffer holds fewer than its {0} stored values</source>
        <translation>其缓冲区中的值少于应存储的 {0} 个</translation>
    </message>
    <message>
        <source>The sparse tensor cannot be expanded: {0}.</source>
        <translation>无法展开稀疏张量：{0}。</translation>
    </message>
    <message>
        <source>The tensor holds no numbers that can be read.</source>
        <translation>该张量没有可读取的数值。</translation>
    </message>
    <message>
        <source>The tensor has more blocks than scales or zero points.</source>
        <translation>该张量的块数多于缩放系数或零点的个数。</translation>
    </message>
    <message>
        <source>The tensor holds {0}, not integers.</source>
        <translation>该张量存放的是 {0}，不是整数。</translation>
    </message>
    <message>
        <source>The string tensor is damaged: its offsets lead outside its buffer.</source>
        <translation>字符串张量已损坏：其偏移超出了缓冲区。</translation>
    </message>
    <message>
        <source>The model cannot be written: number {0} of {1} is from a newer schema, and would be lost.</source>
        <translation>无法写出模型：{1} 的第 {0} 项来自较新的 schema，写出时会丢失。</translation>
    </message>
    <message>
        <source>Choose one of {0}.</source>
        <translation>请从 {0} 中选择一个。</translation>
    </message>
    <message>
        <source>There is no accelerator named &quot;{0}&quot;.</source>
        <translation>没有名为“{0}”的加速器。</translation>
    </message>
    <message>
        <source>No block of this {0} operation fits the NPU&apos;s shared buffer.</source>
        <translation>此 {0} 运算没有任何块能放入 NPU 的共享缓冲区。</translation>
    </message>
    <message>
        <source>{0} has no [Board] section.</source>
        <translation>{0} 没有 [Board] 节。</translation>
    </message>
    <message>
        <source>Pass a vendor&apos;s file with --config, and name its NPU with --accelerator-config.</source>
        <translation>请用 --config 传入厂商的文件，并用 --accelerator-config 指定其 NPU。</translation>
    </message>
    <message>
        <source>{0}, line {1}: the [Board] section has no {2}.</source>
        <translation>{0} 第 {1} 行：[Board] 节缺少 {2}。</translation>
    </message>
    <message>
        <source>{0} was saved by a newer Carina.</source>
        <translation>{0} 由较新的 Carina 保存。</translation>
    </message>
    <message>
        <source>There is no board named &quot;{0}&quot;.</source>
        <translation>没有名为“{0}”的开发板。</translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation>您是指 {0} 吗？</translation>
    </message>
    <message>
        <source>A board&apos;s name needs a letter or a digit.</source>
        <translation>开发板名称需要包含字母或数字。</translation>
    </message>
    <message>
        <source>{0} is the name of a preset.</source>
        <translation>{0} 是预设的名称。</translation>
    </message>
    <message>
        <source>Give your board another name.</source>
        <translation>请为开发板另取一个名称。</translation>
    </message>
    <message>
        <source>Cannot remove the board {0}: {1}.</source>
        <translation>无法删除开发板 {0}：{1}。</translation>
    </message>
    <message>
        <source>There is no saved board named &quot;{0}&quot;.</source>
        <translation>没有名为“{0}”的已保存开发板。</translation>
    </message>
    <message>
        <source>The command stream gives {0} the reserved mode {1}.</source>
        <translation>命令流为 {0} 指定了保留的模式 {1}。</translation>
    </message>
    <message>
        <source>The command stream has a strided transfer, which Carina cannot read.</source>
        <translation>命令流含有跨步传输，Carina 无法读取。</translation>
    </message>
    <message>
        <source>The NPU register {0} cannot hold {1}.</source>
        <translation>NPU 寄存器 {0} 无法容纳 {1}。</translation>
    </message>
    <message>
        <source>The command stream needs {0}, but the NPU takes at most {1}.</source>
        <translation>命令流需要 {0}，但 NPU 最多接受 {1}。</translation>
    </message>
    <message>
        <source>The driver payload has the COP2 format. Carina reads COP1.</source>
        <translation>驱动载荷为 COP2 格式。Carina 只能读取 COP1。</translation>
    </message>
    <message>
        <source>The driver payload does not start with COP1, or is not a whole number of words.</source>
        <translation>驱动载荷不以 COP1 开头，或其长度不是整数个字。</translation>
    </message>
    <message>
        <source>The driver payload has the action {0}, which the driver refuses.</source>
        <translation>驱动载荷含有驱动程序会拒绝的动作 {0}。</translation>
    </message>
    <message>
        <source>The driver payload is cut short.</source>
        <translation>驱动载荷不完整。</translation>
    </message>
    <message>
        <source>The driver payload must have one command stream, after its configuration.</source>
        <translation>驱动载荷必须在配置之后恰有一个命令流。</translation>
    </message>
    <message>
        <source>The command stream has the unknown command {0} at word {1}.</source>
        <translation>命令流在第 {1} 个字处含有未知命令 {0}。</translation>
    </message>
    <message>
        <source>The command stream ends in the middle of {0}.</source>
        <translation>命令流在 {0} 的中途结束。</translation>
    </message>
    <message>
        <source>{0}, line {1}: the section [{2}] is unknown.</source>
        <translation>{0} 第 {1} 行：未知的节 [{2}]。</translation>
    </message>
    <message>
        <source>{0}, line {1}: the key {2} is unknown, and is ignored.</source>
        <translation>{0} 第 {1} 行：键 {2} 未知，已忽略。</translation>
    </message>
    <message>
        <source>The configuration has no section [{0}{1}].</source>
        <translation>配置中没有节 [{0}{1}]。</translation>
    </message>
    <message>
        <source>the name of a section, such as {0}{1}</source>
        <translation>节的名称，例如 {0}{1}</translation>
    </message>
    <message>
        <source>a section that does not inherit from this one</source>
        <translation>不继承自本节的节</translation>
    </message>
    <message>
        <source>The section {0}, on line {1}, has no {2}.</source>
        <translation>第 {1} 行的节 {0} 缺少 {2}。</translation>
    </message>
    <message>
        <source>Sram, Dram, OnChipFlash or OffChipFlash</source>
        <translation>Sram、Dram、OnChipFlash 或 OffChipFlash</translation>
    </message>
    <message>
        <source>The configuration offers several choices: {0}.</source>
        <translation>配置提供了多个选择：{0}。</translation>
    </message>
    <message>
        <source>{0} has no sections.</source>
        <translation>{0} 没有任何节。</translation>
    </message>
    <message>
        <source>Axi0 or Axi1</source>
        <translation>Axi0 或 Axi1</translation>
    </message>
    <message>
        <source>Name one with --system-config.</source>
        <translation>请用 --system-config 指定一个。</translation>
    </message>
    <message>
        <source>Name one with --memory-mode.</source>
        <translation>请用 --memory-mode 指定一个。</translation>
    </message>
    <message>
        <source>The system {0} has no {1}, so the estimate takes that memory to be faster than it may be.</source>
        <translation>系统 {0} 缺少 {1}，因此估算可能高估该存储器的速度。</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>The system {0} has a clock of {1} Hz.</source>
        <translation>系统 {0} 的时钟为 {1} Hz。</translation>
    </message>
    <message>
        <source>Give the clock in hertz, such as 400e6.</source>
        <translation>请以赫兹为单位给出时钟，例如 400e6。</translation>
    </message>
    <message>
        <source>The {0} of the system {1} has a figure out of range.</source>
        <translation>系统 {1} 的 {0} 有超出范围的数值。</translation>
    </message>
    <message>
        <source>A clock scale lies from {0} to {1}, a burst is at least 1 byte, and no figure is negative.</source>
        <translation>时钟比例须在 {0} 至 {1} 之间，突发长度至少为 1 字节，且数值均不得为负。</translation>
    </message>
    <message>
        <source>Both ports of the system {0} have {1}, so they must have the same figures.</source>
        <translation>系统 {0} 的两个端口都连接 {1}，因此它们的数值必须相同。</translation>
    </message>
    <message>
        <source>The memory mode {0} puts the arena in the {1} of {2}, which cannot be written.</source>
        <translation>内存模式 {0} 将内存池放在 {2} 的 {1} 中，而它不可写入。</translation>
    </message>
    <message>
        <source>Choose Shared_Sram or Sram_Only, or a system with DRAM.</source>
        <translation>请选择 Shared_Sram 或 Sram_Only，或带有 DRAM 的系统。</translation>
    </message>
    <message>
        <source>The memory mode {0} puts the cache in the {1} of {2}, but it must be in Sram.</source>
        <translation>内存模式 {0} 将缓存放在 {2} 的 {1} 中，但它必须位于 Sram。</translation>
    </message>
    <message>
        <source>The options of an ethos-u operator must be the flexbuffer integer 1.</source>
        <translation>ethos-u 算子的选项必须是 flexbuffer 整数 1。</translation>
    </message>
    <message>
        <source>An ethos-u operator lacks its payload, constants, scratch or another operand.</source>
        <translation>某个 ethos-u 算子缺少载荷、常量、暂存区或其他操作数。</translation>
    </message>
    <message>
        <source>The arena plan does not list the model&apos;s {0} tensors.</source>
        <translation>内存池规划未列出模型的 {0} 个张量。</translation>
    </message>
    <message>
        <source>The arena plan has a negative offset.</source>
        <translation>内存池规划含有负的偏移。</translation>
    </message>
    <message>
        <source>The model has commands for both {0} and {1}.</source>
        <translation>模型同时含有针对 {0} 和 {1} 的命令。</translation>
    </message>
    <message>
        <source>a section name, such as [System_Config.My_Board], must come first</source>
        <translation>必须先给出节名，例如 [System_Config.My_Board]</translation>
    </message>
    <message>
        <source>this is not a section name, a comment or KEY=VALUE</source>
        <translation>这不是节名、注释或“键=值”</translation>
    </message>
    <message>
        <source>the section name has no closing bracket</source>
        <translation>节名缺少右方括号</translation>
    </message>
    <message>
        <source>the section [{0}] was already given on line {1}</source>
        <translation>节 [{0}] 已在第 {1} 行给出</translation>
    </message>
    <message>
        <source>a file may have at most {0} sections</source>
        <translation>一个文件最多只能有 {0} 个节</translation>
    </message>
    <message>
        <source>{0} was already given on line {1}</source>
        <translation>{0} 已在第 {1} 行给出</translation>
    </message>
    <message>
        <source>a section may have at most {0} keys</source>
        <translation>一个节最多只能有 {0} 个键</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}.</source>
        <translation>{0} 第 {1} 行：{2}。</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>{0} 至 {1} 的整数</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2} is &quot;{3}&quot;, but must be {4}.</source>
        <translation>{0} 第 {1} 行：{2} 为“{3}”，但必须是 {4}。</translation>
    </message>
    <message>
        <source>Put the comment on a line of its own.</source>
        <translation>请将注释单独写在一行。</translation>
    </message>
    <message>
        <source>{0} is not UTF-8 text: it is binary, or was saved as UTF-16.</source>
        <translation>{0} 不是 UTF-8 文本：它是二进制文件，或以 UTF-16 保存。</translation>
    </message>
    <message>
        <source>Save the configuration file as UTF-8.</source>
        <translation>请将配置文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The tensors &quot;{0}&quot; and &quot;{1}&quot; are live together, and share bytes.</source>
        <translation>张量“{0}”和“{1}”同时在用，却共用了字节。</translation>
    </message>
    <message>
        <source>It writes over &quot;{0}&quot;, which is read later.</source>
        <translation>它覆盖了之后还要读取的“{0}”。</translation>
    </message>
    <message>
        <source>It reads &quot;{0}&quot;, which the delegate passes on only if it is an input.</source>
        <translation>它读取“{0}”，而委托只在其为输入时才会传递。</translation>
    </message>
    <message>
        <source>{0} of the {1} bytes of &quot;{2}&quot; are never written.</source>
        <translation>“{2}”的 {1} 字节中有 {0} 字节从未被写入。</translation>
    </message>
    <message>
        <source>TFLite Micro may put this operator&apos;s work buffer on the state &quot;{0}&quot;.</source>
        <translation>TFLite Micro 可能把此算子的工作缓冲区放在状态“{0}”之上。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; shares bytes with a state.</source>
        <translation>张量“{0}”与某个状态共用字节。</translation>
    </message>
    <message>
        <source>Outside the first subgraph, TFLite Micro may not find the unplanned state &quot;{0}&quot;.</source>
        <translation>在第一个子图之外，TFLite Micro 可能找不到未规划的状态“{0}”。</translation>
    </message>
    <message>
        <source>It cannot take {0} input.</source>
        <translation>它不能接受 {0} 输入。</translation>
    </message>
    <message>
        <source>With 32 bits or two cores, its input must be NHWC.</source>
        <translation>使用 32 位或双核时，其输入必须为 NHWC。</translation>
    </message>
    <message>
        <source>Its clamp runs from {0} down to {1}.</source>
        <translation>其截断范围从 {0} 倒序到 {1}。</translation>
    </message>
    <message>
        <source>A sum of 32-bit input cannot use 40-bit accumulators.</source>
        <translation>32 位输入的求和不能使用 40 位累加器。</translation>
    </message>
    <message>
        <source>It uses floating-point accumulators.</source>
        <translation>它使用了浮点累加器。</translation>
    </message>
    <message>
        <source>A maximum or a padded average may ignore its output scale.</source>
        <translation>最大值或带填充的平均可能忽略其输出缩放。</translation>
    </message>
    <message>
        <source>An input of type {0} has the zero point {1}.</source>
        <translation>类型为 {0} 的输入零点为 {1}。</translation>
    </message>
    <message>
        <source>It writes one channel, not {0}.</source>
        <translation>它只写入一个通道，而不是 {0} 个。</translation>
    </message>
    <message>
        <source>Its padding leaves no input.</source>
        <translation>除去填充后没有剩余的输入。</translation>
    </message>
    <message>
        <source>A padded average is at most 8x8, not {0}x{1}.</source>
        <translation>带填充的平均最大为 8x8，不能是 {0}x{1}。</translation>
    </message>
    <message>
        <source>Its kernel spans {0}x{1}, which is over {2} rows or {3} taps.</source>
        <translation>其卷积核跨度为 {0}x{1}，超过了 {2} 行或 {3} 个抽头。</translation>
    </message>
    <message>
        <source>It has a stride of {0}.</source>
        <translation>其步幅为 {0}。</translation>
    </message>
    <message>
        <source>It upscales the input of an elementwise or strided operation.</source>
        <translation>它对逐元素运算或带步幅运算的输入进行了上采样。</translation>
    </message>
    <message>
        <source>A base or stride of its {0} is not a multiple of {1}.</source>
        <translation>其 {0} 的基址或步幅不是 {1} 的倍数。</translation>
    </message>
    <message>
        <source>Its {0} stream has {1} bytes for {2} channels.</source>
        <translation>其 {0} 流有 {1} 字节，对应 {2} 个通道。</translation>
    </message>
    <message>
        <source>The base or length of its {0} stream is not a multiple of 16.</source>
        <translation>其 {0} 流的基址或长度不是 16 的倍数。</translation>
    </message>
    <message>
        <source>Its block of {0}x{1}x{2} is not a whole number of micro-blocks.</source>
        <translation>其 {0}x{1}x{2} 的块不是微块的整数倍。</translation>
    </message>
    <message>
        <source>It cuts {0} channels into blocks of {1}.</source>
        <translation>它将 {0} 个通道切分为每块 {1} 个。</translation>
    </message>
    <message>
        <source>Its {0} needs {1} banks, but has {2}.</source>
        <translation>其 {0} 需要 {1} 个存储体，但只有 {2} 个。</translation>
    </message>
    <message>
        <source>Its input buffer ends at bank {0}, past the accumulators or the last bank.</source>
        <translation>其输入缓冲区止于存储体 {0}，越过了累加器或最后一个存储体。</translation>
    </message>
    <message>
        <source>Its accumulators end at bank {0} of {1}.</source>
        <translation>其累加器止于存储体 {0}，共 {1} 个。</translation>
    </message>
    <message>
        <source>Its buffers reach into the table banks.</source>
        <translation>其缓冲区伸入了查找表存储体。</translation>
    </message>
    <message>
        <source>Its accumulators start at bank {0}, in the middle of a granule.</source>
        <translation>其累加器起于存储体 {0}，位于分配单元的中间。</translation>
    </message>
    <message>
        <source>Its table of {0} bytes does not fit from slot {1}.</source>
        <translation>其 {0} 字节的查找表从槽位 {1} 起放不下。</translation>
    </message>
    <message>
        <source>It depends on {0}, which the stream has not written.</source>
        <translation>它依赖于命令流尚未写入的 {0}。</translation>
    </message>
    <message>
        <source>{0} has reserved bits set.</source>
        <translation>{0} 的保留位被置位。</translation>
    </message>
    <message>
        <source>{0} asks for something that this NPU lacks.</source>
        <translation>{0} 请求了此 NPU 不具备的功能。</translation>
    </message>
    <message>
        <source>A dilated kernel cannot span an even size.</source>
        <translation>空洞卷积核的跨度不能是偶数。</translation>
    </message>
    <message>
        <source>Its input and output differ in depth.</source>
        <translation>其输入和输出的深度不同。</translation>
    </message>
    <message>
        <source>It asks for 4x4 sub-kernels.</source>
        <translation>它请求了 4x4 子卷积核。</translation>
    </message>
    <message>
        <source>The driver takes an interrupt for the end of the job.</source>
        <translation>驱动程序会把中断当作任务结束。</translation>
    </message>
    <message>
        <source>The stream does not end with its only STOP.</source>
        <translation>命令流未以唯一的 STOP 结束。</translation>
    </message>
    <message>
        <source>An address or the length is not a multiple of 16.</source>
        <translation>某个地址或长度不是 16 的倍数。</translation>
    </message>
    <message>
        <source>It moves no bytes.</source>
        <translation>它没有搬运任何字节。</translation>
    </message>
    <message>
        <source>It reads the shared buffer, or writes it outside the table banks.</source>
        <translation>它读取了共享缓冲区，或写入了查找表存储体之外的位置。</translation>
    </message>
    <message>
        <source>In TFLite an operator never becomes ready: it reads what it, or a later one, writes.</source>
        <translation>在 TFLite 中某个算子永远无法就绪：它读取的内容由它自己或后面的算子写入。</translation>
    </message>
    <message>
        <source>For a delegate TFLite runs operator {0} early, and the plan does not hold in that order.</source>
        <translation>使用委托时 TFLite 会提前运行算子 {0}，而按该顺序规划不成立。</translation>
    </message>
    <message>
        <source>The delegate finds the plan of the first subgraph only.</source>
        <translation>委托只能找到第一个子图的规划。</translation>
    </message>
    <message>
        <source>It has {0} inputs and {1} outputs; the delegate has room for {2} of each.</source>
        <translation>它有 {0} 个输入和 {1} 个输出；委托各只能容纳 {2} 个。</translation>
    </message>
    <message>
        <source>It uses region {0}, which the delegate&apos;s firmware does not pass.</source>
        <translation>它使用了区域 {0}，而委托的固件不会传递该区域。</translation>
    </message>
    <message>
        <source>A variable is read before CALL_ONCE has assigned it, which TFLite refuses.</source>
        <translation>某个变量在 CALL_ONCE 赋值之前被读取，TFLite 会拒绝。</translation>
    </message>
    <message>
        <source>The commands are for {0}, which Carina cannot check.</source>
        <translation>这些命令针对 {0}，Carina 无法检查。</translation>
    </message>
    <message>
        <source>The configuration word is not that of an {0}.</source>
        <translation>配置字与 {0} 不符。</translation>
    </message>
    <message>
        <source>The command stream is longer than {0}.</source>
        <translation>命令流长度超过 {0}。</translation>
    </message>
    <message>
        <source>TFLite Micro refuses a builtin operator that has custom options.</source>
        <translation>TFLite Micro 会拒绝带有自定义选项的内置算子。</translation>
    </message>
    <message>
        <source>TFLite Micro refuses the intermediate tensor &quot;{0}&quot;, since it is not empty.</source>
        <translation>中间张量“{0}”不为空，TFLite Micro 会拒绝它。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is declared with {1} bytes, but holds {2}.</source>
        <translation>张量“{0}”声明为 {1} 字节，实际为 {2} 字节。</translation>
    </message>
    <message>
        <source>The ethos-u operators must share one tensor of constants.</source>
        <translation>各 ethos-u 算子必须共用同一个常量张量。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is stored outside the flatbuffer, where TFLite Micro does not look.</source>
        <translation>张量“{0}”存放在 flatbuffer 之外，TFLite Micro 不会去那里查找。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the file.</source>
        <translation>张量“{0}”在文件中未按 16 字节对齐。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the arena.</source>
        <translation>张量“{0}”在内存池中未按 16 字节对齐。</translation>
    </message>
    <message>
        <source>The scratch tensor is not planned at the start of the arena.</source>
        <translation>暂存张量未规划在内存池的起始处。</translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; has no place in the arena plan.</source>
        <translation>操作数“{0}”在内存池规划中没有位置。</translation>
    </message>
    <message>
        <source>The file has {0} arena plans.</source>
        <translation>文件含有 {0} 个内存池规划。</translation>
    </message>
    <message>
        <source>The file was compiled for {0}, so the driver of an {1} refuses it.</source>
        <translation>该文件是针对 {0} 编译的，因此 {1} 的驱动程序会拒绝它。</translation>
    </message>
    <message>
        <source>The fast scratch has {0}, and the driver refuses it on a board with {1} of cache.</source>
        <translation>快速暂存区为 {0}，在缓存为 {1} 的开发板上驱动程序会拒绝它。</translation>
    </message>
    <message>
        <source>The file needs a cache apart from its arena, which the memory mode {0} lacks.</source>
        <translation>该文件需要独立于内存池的缓存，而内存模式 {0} 没有。</translation>
    </message>
    <message>
        <source>Command {0} ({1}): {2}</source>
        <translation>命令 {0}（{1}）：{2}</translation>
    </message>
    <message>
        <source>Its {0} covers bytes {1} to {2} of region {3}, which has {4}.</source>
        <translation>其 {0} 覆盖区域 {3} 的第 {1} 至 {2} 字节，而该区域只有 {4}。</translation>
    </message>
    <message>
        <source>Its {0} has too many separate pieces to check.</source>
        <translation>其 {0} 的分段过多，无法检查。</translation>
    </message>
    <message>
        <source>It writes to region {0}, which is constant.</source>
        <translation>它写入了常量区域 {0}。</translation>
    </message>
    <message>
        <source>Its source and destination overlap.</source>
        <translation>其源和目的地重叠。</translation>
    </message>
    <message>
        <source>Its weights or scales come from an operation that may still run.</source>
        <translation>其权重或缩放系数来自可能仍在运行的运算。</translation>
    </message>
    <message>
        <source>Its {0} shares bytes with the {1} of command {2}, which may still run; {3} {4} is due.</source>
        <translation>其 {0} 与可能仍在运行的命令 {2} 的 {1} 共用字节；需要 {3} {4}。</translation>
    </message>
    <message>
        <source>Its block dependency lets it overwrite a table that is still in use.</source>
        <translation>其块依赖设置会让它覆盖仍在使用的查找表。</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but its input allows {1}.</source>
        <translation>其块依赖为 {0}，但其输入只允许 {1}。</translation>
    </message>
    <message>
        <source>No transfer has loaded all of its table.</source>
        <translation>没有任何传输完整加载它的查找表。</translation>
    </message>
    <message>
        <source>Its table has been used as buffer space since it was loaded.</source>
        <translation>其查找表自加载后曾被用作缓冲区。</translation>
    </message>
    <message>
        <source>An operation without a table has run since its table was loaded.</source>
        <translation>其查找表加载后，运行过不带查找表的运算。</translation>
    </message>
    <message>
        <source>Its strides or tiles put several outputs on the same bytes.</source>
        <translation>其步幅或分片使多个输出落在相同的字节上。</translation>
    </message>
    <message>
        <source>It overwrites part of its {0} before reading it.</source>
        <translation>它在读取之前就覆盖了其 {0} 的一部分。</translation>
    </message>
    <message>
        <source>Its output overlaps its {0}, though only behind the reads.</source>
        <translation>其输出与 {0} 重叠，但仅限已读过的部分。</translation>
    </message>
    <message>
        <source>A weight stream is damaged: {0}.</source>
        <translation>某个权重流已损坏：{0}。</translation>
    </message>
    <message>
        <source>A weight stream does not hold the {0} values that its operation reads.</source>
        <translation>某个权重流不含其运算要读取的 {0} 个值。</translation>
    </message>
    <message>
        <source>it has no end mark</source>
        <translation>缺少结束标记</translation>
    </message>
    <message>
        <source>a slice has a reserved coding</source>
        <translation>某个分片使用了保留的编码</translation>
    </message>
    <message>
        <source>a slice lacks its palette</source>
        <translation>某个分片缺少调色板</translation>
    </message>
    <message>
        <source>it ends in the middle of a slice</source>
        <translation>在分片中途结束</translation>
    </message>
    <message>
        <source>a weight is out of range</source>
        <translation>某个权重超出范围</translation>
    </message>
    <message>
        <source>An operation&apos;s weights or scales lie outside their region.</source>
        <translation>某个运算的权重或缩放系数位于其区域之外。</translation>
    </message>
    <message>
        <source>A weight stream has values where its operation expects padding.</source>
        <translation>某个权重流在应为填充的位置含有数值。</translation>
    </message>
    <message>
        <source>An operation has no scale record for channel {0}.</source>
        <translation>某个运算缺少通道 {0} 的缩放记录。</translation>
    </message>
    <message>
        <source>The scale record of channel {0} has its reserved bits set.</source>
        <translation>通道 {0} 的缩放记录的保留位被置位。</translation>
    </message>
    <message>
        <source>The plan has {0} offsets for {1} blocks.</source>
        <translation>规划有 {0} 个偏移，对应 {1} 个块。</translation>
    </message>
    <message>
        <source>Block {0} is misaligned or outside the arena.</source>
        <translation>块 {0} 未对齐或位于内存池之外。</translation>
    </message>
    <message>
        <source>Blocks {0} and {1} share bytes during step {2}.</source>
        <translation>块 {0} 和 {1} 在步骤 {2} 中共用字节。</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 及另外 {1} 个</translation>
    </message>
    <message>
        <source>This model computes in floating point, and the NPU only in integers. So it runs on the CPU.</source>
        <translation>此模型以浮点计算，而 NPU 只支持整数，因此它在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The model takes or gives floats, which the CPU converts: {0}.</source>
        <translation>模型的输入或输出为浮点数，由 CPU 转换：{0}。</translation>
    </message>
    <message>
        <source>Strip the float edges, and pass quantized values with the scale and zero point that the firmware header gives.</source>
        <translation>请去除浮点输入输出，并按固件头文件给出的缩放系数和零点传入量化值。</translation>
    </message>
    <message>
        <source>{0} runs on the CPU. {1}</source>
        <translation>{0} 在 CPU 上运行。{1}</translation>
    </message>
    <message>
        <source>The model ends on the CPU, with {0}.</source>
        <translation>模型的末尾在 CPU 上运行：{0}。</translation>
    </message>
    <message>
        <source>Where the count is free, train with a multiple of 16.</source>
        <translation>在通道数可自由选择时，请用 16 的倍数训练。</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of the {0}, so it shows the plan but no cycles.</source>
        <translation>Carina 无法解码 {0} 的命令，因此只显示规划，不显示周期数。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC 数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>Estimated cycles</source>
        <translation>估计周期</translation>
    </message>
    <message>
        <source>Operators on the CPU</source>
        <translation>CPU 上的算子</translation>
    </message>
    <message>
        <source>Rough CPU cycles</source>
        <translation>CPU 周期（粗估）</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>{0} against {1}</source>
        <translation>{0} 对比 {1}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Operators that differ</source>
        <translation>有差异的算子</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Cycles before</source>
        <translation>之前的周期</translation>
    </message>
    <message>
        <source>Cycles after</source>
        <translation>之后的周期</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Fastest that fits</source>
        <translation>放得下的最快方案</translation>
    </message>
    <message>
        <source>in blocks, or custom</source>
        <translation>分块或自定义</translation>
    </message>
    <message>
        <source>{0} scales on axis {1}</source>
        <translation>轴 {1} 上 {0} 个缩放系数</translation>
    </message>
    <message>
        <source>scale {0}, zero point {1}</source>
        <translation>缩放系数 {0}，零点 {1}</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>{0}, {1} MB/s</source>
        <translation>{0}，{1} MB/s</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>附带的文件</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>输入和输出</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>内存模式</translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation>NPU 时钟</translation>
    </message>
    <message>
        <source>Weights in</source>
        <translation>权重位于</translation>
    </message>
    <message>
        <source>Arena in</source>
        <translation>内存池位于</translation>
    </message>
    <message>
        <source>SRAM budget</source>
        <translation>SRAM 预算</translation>
    </message>
    <message>
        <source>Flash budget</source>
        <translation>闪存预算</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Pinned to the CPU</source>
        <translation>已固定到 CPU</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Tensor arena</source>
        <translation>张量内存池</translation>
    </message>
    <message>
        <source>{0} bytes</source>
        <translation>{0} 字节</translation>
    </message>
    <message>
        <source>NPU time, estimated</source>
        <translation>NPU 时间（估计）</translation>
    </message>
    <message>
        <source>{0} ({1} cycles)</source>
        <translation>{0}（{1} 个周期）</translation>
    </message>
    <message>
        <source>CPU time, rough</source>
        <translation>CPU 时间（粗估）</translation>
    </message>
    <message>
        <source>{0} on a {1}</source>
        <translation>在 {1} 上为 {0}</translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU</source>
        <translation>NPU 上 {0} 个，CPU 上 {1} 个</translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU, {2} folded away</source>
        <translation>NPU 上 {0} 个，CPU 上 {1} 个，优化掉 {2} 个</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>起始步骤</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>结束步骤</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>SRAM against cycles</source>
        <translation>SRAM 与周期</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>估计时间</translation>
    </message>
    <message>
        <source>{0} ({1} bytes)</source>
        <translation>{0}（{1} 字节）</translation>
    </message>
    <message>
        <source>In this memory mode the arena is in {0}, and the SRAM holds only the NPU&apos;s cache.</source>
        <translation>在此内存模式下，内存池位于 {0}，SRAM 只存放 NPU 的缓存。</translation>
    </message>
    <message>
        <source>Replace these operators, end the model before them, or register kernels of your own.</source>
        <translation>请替换这些算子、在它们之前截断模型，或注册自己的内核。</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>放得下</translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>已编译</translation>
    </message>
    <message>
        <source>Of the flash, {0} are the NPU&apos;s weights and tables, and {1} its commands.</source>
        <translation>闪存中，NPU 的权重和查找表占 {0}，命令占 {1}。</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>已优化</translation>
    </message>
    <message>
        <source>on-chip flash</source>
        <translation>片上闪存</translation>
    </message>
    <message>
        <source>off-chip flash</source>
        <translation>片外闪存</translation>
    </message>
    <message>
        <source>MAC array</source>
        <translation>MAC 阵列</translation>
    </message>
    <message>
        <source>weight decoder</source>
        <translation>权重解码器</translation>
    </message>
    <message>
        <source>output stage</source>
        <translation>输出级</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>the NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>staged weights of {0}</source>
        <translation>{0} 的暂存权重</translation>
    </message>
    <message>
        <source>a work buffer of {0}</source>
        <translation>{0} 的工作缓冲区</translation>
    </message>
    <message>
        <source>rolling rows of tensor {0}, {1}</source>
        <translation>张量 {0} 的滚动行，{1}</translation>
    </message>
    <message>
        <source>state tensor {0}, {1}</source>
        <translation>状态张量 {0}，{1}</translation>
    </message>
    <message>
        <source>tensor {0}, {1}</source>
        <translation>张量 {0}，{1}</translation>
    </message>
    <message>
        <source>{0} of SRAM</source>
        <translation>{0} 的 SRAM</translation>
    </message>
    <message>
        <source>{0} NPU cycles</source>
        <translation>{0} 个 NPU 周期</translation>
    </message>
    <message>
        <source>roughly {0} CPU cycles</source>
        <translation>约 {0} 个 CPU 周期</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}，{1}</translation>
    </message>
    <message>
        <source>The compiled file does not run {0} unchanged on the CPU, and there is nothing to compare it with: {1}.</source>
        <translation>已编译文件没有在 CPU 上原样运行 {0}，也没有可与之比较的对象：{1}。</translation>
    </message>
    <message>
        <source>The results differ, but the reference kernel of {0} overflows on this input or refuses it.</source>
        <translation>结果不同，但 {0} 的参考内核在此输入上溢出或拒绝了它。</translation>
    </message>
    <message>
        <source>It shows in tensor {0}: {1}.</source>
        <translation>差异出现在张量 {0} 中：{1}。</translation>
    </message>
    <message>
        <source>The outputs depend on memory that nothing has written.</source>
        <translation>输出依赖于从未被写入的内存。</translation>
    </message>
    <message>
        <source>{0} was not run: {1}.</source>
        <translation>{0} 未运行：{1}。</translation>
    </message>
    <message>
        <source>{0} of {1} values differ, by up to {2}; at [{3}] the simulation gives {4} and the reference {5}</source>
        <translation>{1} 个值中有 {0} 个不同，最多相差 {2}；在 [{3}] 处仿真得到 {4}，参考值为 {5}</translation>
    </message>
    <message>
        <source>{0} of subgraph {1}</source>
        <translation>子图 {1} 的 {0}</translation>
    </message>
    <message>
        <source>the weights are not those of the model</source>
        <translation>权重与模型的不同</translation>
    </message>
    <message>
        <source>weight {0} is {1} in the model and {2} in the compiled file</source>
        <translation>权重 {0} 在模型中为 {1}，在已编译文件中为 {2}</translation>
    </message>
    <message>
        <source>the bias is {0} in the model and {1} in the compiled file</source>
        <translation>偏置在模型中为 {0}，在已编译文件中为 {1}</translation>
    </message>
    <message>
        <source>the scale is {0} &gt;&gt; {1} in the model and {2} &gt;&gt; {3} in the compiled file</source>
        <translation>缩放在模型中为 {0} &gt;&gt; {1}，在已编译文件中为 {2} &gt;&gt; {3}</translation>
    </message>
    <message>
        <source>{0} differs in output channel {1}: {2}, at {3}.</source>
        <translation>{0} 在输出通道 {1} 上不同：{2}，位于 {3}。</translation>
    </message>
    <message>
        <source>{0}, from {1}</source>
        <translation>{0}，来自 {1}</translation>
    </message>
    <message>
        <source>Tensor {0} differs: {1}.</source>
        <translation>张量 {0} 不同：{1}。</translation>
    </message>
    <message>
        <source>The first operator that differs is {0}: {1}.</source>
        <translation>第一个出现差异的算子是 {0}：{1}。</translation>
    </message>
    <message>
        <source>command {0} of {1} ({2})</source>
        <translation>{1} 的命令 {0}（{2}）</translation>
    </message>
    <message>
        <source>{0}, on the CPU</source>
        <translation>{0}，在 CPU 上</translation>
    </message>
    <message>
        <source>its arena of {0} is too large to simulate</source>
        <translation>其 {0} 的内存池过大，无法仿真</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>a pooling window holds nothing but padding</source>
        <translation>某个池化窗口中只有填充</translation>
    </message>
    <message>
        <source>a sum over the depth is known only for one output channel and a 1x1 kernel</source>
        <translation>沿深度求和的行为仅在单个输出通道和 1x1 卷积核时已知</translation>
    </message>
    <message>
        <source>an elementwise operation is known only without padding and upscaling</source>
        <translation>逐元素运算的行为仅在没有填充和上采样时已知</translation>
    </message>
    <message>
        <source>it reaches bytes {0} to {1} of region {2}, which has {3}</source>
        <translation>它访问区域 {2} 的第 {0} 至 {1} 字节，而该区域只有 {3}</translation>
    </message>
    <message>
        <source>a feature map of {0}x{1}x{2} is empty or too large to simulate</source>
        <translation>{0}x{1}x{2} 的特征图为空或过大，无法仿真</translation>
    </message>
    <message>
        <source>it writes to region {0}, which is constant or missing</source>
        <translation>它写入了常量或不存在的区域 {0}</translation>
    </message>
    <message>
        <source>no table is known that turns {0} into {1}</source>
        <translation>没有已知的查找表能将 {0} 转为 {1}</translation>
    </message>
    <message>
        <source>Input {0} is {1}, which cannot hold the {2} values of its array.</source>
        <translation>输入 {0} 为 {1}，无法容纳其数组的 {2} 值。</translation>
    </message>
    <message>
        <source>Save the array in the input&apos;s type, or as float32 with the real values.</source>
        <translation>请以输入的类型保存数组，或以 float32 保存实数值。</translation>
    </message>
    <message>
        <source>a tensor of {0} is too large to simulate</source>
        <translation>{0} 的张量过大，无法仿真</translation>
    </message>
    <message>
        <source>Give one .npy file for each input, in the model&apos;s order.</source>
        <translation>请按模型的顺序为每个输入提供一个 .npy 文件。</translation>
    </message>
    <message>
        <source>Input {0} has the shape {1}, and its array {2}.</source>
        <translation>输入 {0} 的形状为 {1}，而其数组为 {2}。</translation>
    </message>
    <message>
        <source>The arrays hold different numbers of inferences: {0} and {1}.</source>
        <translation>各数组包含的推理次数不同：{0} 和 {1}。</translation>
    </message>
    <message>
        <source>subgraph {0} passes {1} tensors where {2} are expected</source>
        <translation>子图 {0} 传递了 {1} 个张量，但应为 {2} 个</translation>
    </message>
    <message>
        <source>there is no subgraph {0}</source>
        <translation>不存在子图 {0}</translation>
    </message>
    <message>
        <source>its control flow does not end within {0} calls, nested at most {1} deep</source>
        <translation>其控制流未在 {0} 次调用、至多 {1} 层嵌套内结束</translation>
    </message>
    <message>
        <source>{0} lacks an operand</source>
        <translation>{0} 缺少操作数</translation>
    </message>
    <message>
        <source>The files differ in how many inputs or outputs they have: {0} and {1}.</source>
        <translation>两个文件的输入或输出个数不同：{0} 和 {1}。</translation>
    </message>
    <message>
        <source>{0} with scale {1} and zero point {2}</source>
        <translation>缩放系数为 {1}、零点为 {2} 的 {0}</translation>
    </message>
    <message>
        <source>Tensor {0} is {1} in the model and {2} in the compiled file.</source>
        <translation>张量 {0} 在模型中为 {1}，在已编译文件中为 {2}。</translation>
    </message>
    <message>
        <source>The compiled file lacks the signature {0}.</source>
        <translation>已编译文件缺少签名 {0}。</translation>
    </message>
    <message>
        <source>Checking legality</source>
        <translation>正在检查合法性</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在仿真</translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on 1 input, by simulation.</source>
        <translation>经仿真，在 1 个输入上与参考内核完全一致。</translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on {0} inputs, by simulation.</source>
        <translation>经仿真，在 {0} 个输入上与参考内核完全一致。</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, and the CPU operators are unchanged. Left out, with no kernel here: {0}.</source>
        <translation>没有内容在 NPU 上运行，CPU 算子保持不变。因此处没有内核而略过：{0}。</translation>
    </message>
    <message>
        <source>{0} Left out: {1}, which stays on the CPU and has no kernel here.</source>
        <translation>{0} 已略过：{1}，它留在 CPU 上且此处没有其内核。</translation>
    </message>
    <message>
        <source>{0} Left out: {1} and {2} more, which stay on the CPU and have no kernel here.</source>
        <translation>{0} 已略过：{1} 及另外 {2} 个，它们留在 CPU 上且此处没有其内核。</translation>
    </message>
    <message>
        <source>Does not match the reference kernels. {0}</source>
        <translation>与参考内核不一致。{0}</translation>
    </message>
    <message>
        <source>Not a legal file for the NPU: {0}</source>
        <translation>对 NPU 而言不是合法的文件：{0}</translation>
    </message>
    <message>
        <source>Could not be checked: {0}</source>
        <translation>无法检查：{0}</translation>
    </message>
    <message>
        <source>The model to compare with is itself compiled for an NPU.</source>
        <translation>用于比较的模型本身已针对 NPU 编译。</translation>
    </message>
    <message>
        <source>Give the original model first, and the compiled file second.</source>
        <translation>请先给出原始模型，再给出已编译文件。</translation>
    </message>
    <message>
        <source>This model is already compiled: it has an ethos-u operator.</source>
        <translation>此模型已编译：它含有 ethos-u 算子。</translation>
    </message>
    <message>
        <source>Compile the model that it was made from, or inspect this one.</source>
        <translation>请编译生成它的模型，或直接查看此模型。</translation>
    </message>
    <message>
        <source>There is no operator {0} to pin to the CPU.</source>
        <translation>不存在可固定到 CPU 的算子 {0}。</translation>
    </message>
    <message>
        <source>The arena cache size of {0} bytes cannot be met: the smallest schedule needs {1}.</source>
        <translation>无法满足 {0} 字节的内存池缓存大小：最小的调度方案需要 {1}。</translation>
    </message>
    <message>
        <source>Give --sram to make a limit that fails the build.</source>
        <translation>使用 --sram 可设置会使构建失败的上限。</translation>
    </message>
    <message>
        <source>The smallest schedule needs less SRAM.</source>
        <translation>最小的调度方案所需 SRAM 更少。</translation>
    </message>
    <message>
        <source>Some operators are pinned to the CPU.</source>
        <translation>有些算子被固定到了 CPU。</translation>
    </message>
    <message>
        <source>This model is not compiled: it has no ethos-u operator.</source>
        <translation>此模型未编译：它没有 ethos-u 算子。</translation>
    </message>
    <message>
        <source>Estimating cycles</source>
        <translation>正在估算周期</translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation>正在测量建议</translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation>正在计算权衡曲线</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size.</source>
        <translation>“{0}”不是有效的大小。</translation>
    </message>
    <message>
        <source>Write one such as 524288, 512K, 512KiB or 1.5M.</source>
        <translation>请写成 524288、512K、512KiB 或 1.5M 这样的形式。</translation>
    </message>
    <message>
        <source>The extension of {0} names no report format.</source>
        <translation>{0} 的扩展名不对应任何报告格式。</translation>
    </message>
    <message>
        <source>Use .html, .json, .csv or .txt. The window also exports PDF.</source>
        <translation>请使用 .html、.json、.csv 或 .txt。窗口中还可以导出 PDF。</translation>
    </message>
    <message>
        <source>There is no compiled model to export.</source>
        <translation>没有可导出的已编译模型。</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>正在分析</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited.</source>
        <translation>已编译模型无法编辑。</translation>
    </message>
    <message>
        <source>Edit the model that it was compiled from.</source>
        <translation>请编辑编译出它的模型。</translation>
    </message>
    <message>
        <source>There is no operator {0}: the model has {1}.</source>
        <translation>不存在算子 {0}：模型共有 {1} 个。</translation>
    </message>
    <message>
        <source>A board named &quot;{0}&quot; is saved already.</source>
        <translation>已保存有名为“{0}”的开发板。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请另选一个名称。</translation>
    </message>
    <message>
        <source>It has no usable [System_Config] section.</source>
        <translation>其中没有可用的 [System_Config] 节。</translation>
    </message>
    <message>
        <source>The entry &quot;{0}&quot; is missing or has a wrong value.</source>
        <translation>条目“{0}”缺失或取值有误。</translation>
    </message>
    <message>
        <source>It is not JSON: {0}.</source>
        <translation>它不是 JSON：{0}。</translation>
    </message>
    <message>
        <source>Its format version is {0}, and this Carina reads {1}.</source>
        <translation>其格式版本为 {0}，而此 Carina 读取的是 {1}。</translation>
    </message>
    <message>
        <source>This graph is too large for a {0} file.</source>
        <translation>此计算图对于 {0} 文件来说过大。</translation>
    </message>
    <message>
        <source>Fold it first, or export it as SVG.</source>
        <translation>请先折叠，或导出为 SVG。</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>图片名称必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>There is no graph to export.</source>
        <translation>没有可导出的计算图。</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>运算数</translation>
    </message>
    <message>
        <source>NPU operations</source>
        <translation>NPU 运算</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an {0}.</source>
        <translation>Carina 无法解码 {0} 的命令。</translation>
    </message>
    <message>
        <source>Writing the PDF</source>
        <translation>正在写出 PDF</translation>
    </message>
    <message>
        <source>This matters only for those that stay on the CPU. Quantizing to int8 helps with most.</source>
        <translation>这只影响留在 CPU 上的算子。量化为 int8 可解决其中大多数。</translation>
    </message>
    <message>
        <source>not quantized</source>
        <translation>未量化</translation>
    </message>
    <message>
        <source>The data around this operator</source>
        <translation>此算子前后的数据</translation>
    </message>
    <message>
        <source>quantized data to be worth a hand-over</source>
        <translation>数据经过量化，交给 NPU 才划算</translation>
    </message>
    <message>
        <source>{0} smaller buffers</source>
        <translation>{0} 个较小的缓冲区</translation>
    </message>
    <message>
        <source>The first operator that differs lies from {0}, whose result is not found, to {1}, where {2}.</source>
        <translation>第一个出现差异的算子位于 {0}（找不到其结果）到 {1} 之间，在该处 {2}。</translation>
    </message>
    <message>
        <source>arithmetic rather than control flow or stored state</source>
        <translation>算术运算，而不是控制流或状态存储</translation>
    </message>
    <message>
        <source>It costs little by itself. For fewer hand-overs, unroll loops, and pass state as inputs and outputs of the model.</source>
        <translation>它本身的开销很小。要减少交接，请展开循环，并把状态作为模型的输入和输出传递。</translation>
    </message>
    <message>
        <source>The converter loses the weights of a 16-bit layer whose input is always zero, such as a GRU&apos;s first step. Quantize to INT8, or make the first state an input.</source>
        <translation>对于输入恒为零的 16 位层（如 GRU 的第一步），转换器会丢失其权重。请量化为 INT8，或把初始状态设为输入。</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s kernel does not take the element type of {0}.</source>
        <translation>TFLite Micro 的内核不接受 {0} 的元素类型。</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s kernels do not take the element types of {0} operators, such as {1}.</source>
        <translation>TFLite Micro 的内核不接受 {0} 个算子（如 {1}）的元素类型。</translation>
    </message>
    <message>
        <source>TFLite Micro needs fixed sizes. End the model before this operator, and do the rest in the application.</source>
        <translation>TFLite Micro 需要固定尺寸。请在此算子之前结束模型，其余部分在应用中完成。</translation>
    </message>
    <message>
        <source>The file gives tensor {0} the shape {1}, but {2} makes it {3}.</source>
        <translation>文件给张量 {0} 的形状是 {1}，但 {2} 使其成为 {3}。</translation>
    </message>
    <message>
        <source>Carina works with the second, as TFLite does, and writes it to the compiled file.</source>
        <translation>Carina 与 TFLite 一样采用后者，并将其写入编译后的文件。</translation>
    </message>
    <message>
        <source>The input of {0} has the shape {1}, which is too small for its window.</source>
        <translation>{0} 的输入形状为 {1}，对其窗口而言太小。</translation>
    </message>
    <message>
        <source>{0} drops axis {1} of the shape {2}, whose length is not 1.</source>
        <translation>{0} 要去掉形状 {2} 的轴 {1}，但其长度不是 1。</translation>
    </message>
    <message>
        <source>{0} cannot divide the shape {1} into blocks of {2}.</source>
        <translation>{0} 无法把形状 {1} 分成 {2} 的块。</translation>
    </message>
    <message>
        <source>The output of {0} would have a shape that is too large.</source>
        <translation>{0} 的输出形状会过大。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>Cannot write {0}: it is read-only.</source>
        <translation>无法写入 {0}：它是只读的。</translation>
    </message>
    <message>
        <source>Make it writable, remove it, or choose another name.</source>
        <translation>请将其设为可写、删除它，或另选一个名称。</translation>
    </message>
    <message>
        <source>Cannot write {0}: that would replace the input {1}.</source>
        <translation>无法写入 {0}：这会替换输入 {1}。</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>请为输出另选一个名称。</translation>
    </message>
    <message>
        <source>Two of the outputs would be written to {0}.</source>
        <translation>有两个输出都会写入 {0}。</translation>
    </message>
    <message>
        <source>The outputs {0} and {1} could be one file.</source>
        <translation>输出 {0} 和 {1} 可能是同一个文件。</translation>
    </message>
    <message>
        <source>Give one of them another name or folder.</source>
        <translation>请给其中一个换个名称或文件夹。</translation>
    </message>
    <message>
        <source>{0} cannot be both a file and the folder of {1}.</source>
        <translation>{0} 不能既是文件又是 {1} 的文件夹。</translation>
    </message>
    <message>
        <source>the value {0}</source>
        <translation>值 {0}</translation>
    </message>
    <message>
        <source>one with the zero point {0}</source>
        <translation>零点为 {0} 的量化</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is computed while the model runs</source>
        <translation>在模型运行时计算的“{0}”</translation>
    </message>
    <message>
        <source>no pin</source>
        <translation>未固定</translation>
    </message>
    <message>
        <source>A conversion</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>End the model before the operator whose result has a size that depends on the data.</source>
        <translation>请在结果尺寸取决于数据的算子之前结束模型。</translation>
    </message>
    <message>
        <source>The NPU operation</source>
        <translation>NPU 运算</translation>
    </message>
    <message>
        <source>one that is known to work on the hardware</source>
        <translation>已知能在硬件上工作的运算</translation>
    </message>
    <message>
        <source>Use a more common form of this layer.</source>
        <translation>请使用该层更常见的形式。</translation>
    </message>
    <message>
        <source>You pinned it to the CPU.</source>
        <translation>您已将它固定到 CPU。</translation>
    </message>
    <message>
        <source>It is in subgraph {0}. A U65 runs only the first subgraph, and no NPU runs a validation subgraph.</source>
        <translation>它位于子图 {0}。U65 只运行第一个子图，任何 NPU 都不运行验证子图。</translation>
    </message>
    <message>
        <source>Carina cannot run {0} on the NPU.</source>
        <translation>Carina 无法在 NPU 上运行 {0}。</translation>
    </message>
    <message>
        <source>{0} is control flow or stored state, which only the CPU handles.</source>
        <translation>{0} 是控制流或存储的状态，只有 CPU 能处理。</translation>
    </message>
    <message>
        <source>It converts to or from {0}, and the NPU has only integers.</source>
        <translation>它与 {0} 相互转换，而 NPU 只有整数。</translation>
    </message>
    <message>
        <source>It works on {0} data, and the NPU has only integers.</source>
        <translation>它处理 {0} 数据，而 NPU 只有整数。</translation>
    </message>
    <message>
        <source>Nothing around it is quantized, so handing it to the NPU would gain nothing.</source>
        <translation>它周围没有量化的内容，交给 NPU 没有收益。</translation>
    </message>
    <message>
        <source>It has {0} data, where the NPU takes {1}.</source>
        <translation>它的数据是 {0}，而 NPU 接受 {1}。</translation>
    </message>
    <message>
        <source>It mixes two types ({0}), where the NPU takes one throughout.</source>
        <translation>它混用两种类型（{0}），而 NPU 要求始终为一种。</translation>
    </message>
    <message>
        <source>The NPU needs {1}. Here the quantization is {0}.</source>
        <translation>NPU 需要{1}。这里的量化是{0}。</translation>
    </message>
    <message>
        <source>The size of a tensor ({0}) is known only while the model runs.</source>
        <translation>某个张量的尺寸（{0}）只有在模型运行时才知道。</translation>
    </message>
    <message>
        <source>It has a tensor of {0}, and the NPU takes {1}.</source>
        <translation>它有一个 {0} 的张量，而 NPU 接受 {1}。</translation>
    </message>
    <message>
        <source>It uses {0}. The NPU keeps state only for one fused LSTM.</source>
        <translation>它使用 {0}。NPU 只为一个融合的 LSTM 保存状态。</translation>
    </message>
    <message>
        <source>The NPU cannot run it on this shape: {0}.</source>
        <translation>NPU 无法以此形状运行它：{0}。</translation>
    </message>
    <message>
        <source>It scales its values by {0}, and the NPU needs {1}.</source>
        <translation>它将数值缩放 {0}，而 NPU 需要 {1}。</translation>
    </message>
    <message>
        <source>It would take {0} NPU operations, and may take {1}.</source>
        <translation>它需要 {0} 个 NPU 运算，而允许的是 {1}。</translation>
    </message>
    <message>
        <source>It needs {0}, which is not known to work on the hardware.</source>
        <translation>它需要{0}，而这在硬件上是否可行尚不清楚。</translation>
    </message>
    <message>
        <source>The NPU needs a constant for the operand {0}.</source>
        <translation>NPU 要求操作数 {0} 为常量。</translation>
    </message>
    <message>
        <source>The NPU cannot apply its fused activation, {0}.</source>
        <translation>NPU 无法应用其融合的激活 {0}。</translation>
    </message>
    <message>
        <source>The NPU cannot run it with the option {0}.</source>
        <translation>NPU 无法以选项 {0} 运行它。</translation>
    </message>
    <message>
        <source>Its weights are {0}. The NPU takes {1}.</source>
        <translation>它的权重是 {0}。NPU 接受 {1}。</translation>
    </message>
    <message>
        <source>Its weights have the zero point {0}. The NPU takes {1}.</source>
        <translation>它的权重零点为 {0}。NPU 接受 {1}。</translation>
    </message>
    <message>
        <source>The weights of one channel add up to {0}, and the NPU&apos;s sums hold {1}.</source>
        <translation>一个通道的权重之和为 {0}，而 NPU 的累加和只能容纳 {1}。</translation>
    </message>
    <message>
        <source>Its bias has {0}, where the NPU takes {1}.</source>
        <translation>它的偏置为 {0}，而 NPU 接受 {1}。</translation>
    </message>
    <message>
        <source>Its window of {0} is too large. The limits are {1}.</source>
        <translation>它的 {0} 窗口太大。上限为 {1}。</translation>
    </message>
    <message>
        <source>It needs a padding of {0}. The NPU adds {1}.</source>
        <translation>它需要 {0} 的填充。NPU 可添加 {1}。</translation>
    </message>
    <message>
        <source>It works along an axis of {0}. The NPU takes {1}.</source>
        <translation>它沿长度为 {0} 的轴计算。NPU 接受 {1}。</translation>
    </message>
    <message>
        <source>One input has {0}, unlike the output. A join on the NPU rescales only UINT8.</source>
        <translation>有一个输入为 {0}，与输出不同。NPU 上的拼接只能重新缩放 UINT8。</translation>
    </message>
    <message>
        <source>The NPU has no table for {0}. A table holds {1}.</source>
        <translation>NPU 没有用于 {0} 的查找表。查找表可容纳 {1}。</translation>
    </message>
    <message>
        <source>The function is too steep for the NPU&apos;s table: it has a step of {0}, and may have {1}.</source>
        <translation>该函数对 NPU 的查找表而言太陡：其步长为 {0}，允许的是 {1}。</translation>
    </message>
    <message>
        <source>TFLite rounds this sum in floats, which the NPU cannot reproduce exactly.</source>
        <translation>TFLite 以浮点数对此和舍入，NPU 无法精确重现。</translation>
    </message>
    <message>
        <source>It resizes {0}. The NPU needs {1}.</source>
        <translation>它的缩放为 {0}。NPU 需要 {1}。</translation>
    </message>
    <message>
        <source>This LSTM is {0}. The NPU takes {1}.</source>
        <translation>此 LSTM 为 {0}。NPU 接受 {1}。</translation>
    </message>
    <message>
        <source>{0} on the shorter side and {1} elements in all for a convolution; {2} on the shorter side and {3} elements for a pooling; {4} elements for an INT16 average</source>
        <translation>卷积为短边 {0}、共 {1} 个元素；池化为短边 {2}、{3} 个元素；INT16 平均为 {4} 个元素</translation>
    </message>
    <message>
        <source>Use a smaller window or a smaller dilation.</source>
        <translation>请使用更小的窗口或更小的膨胀率。</translation>
    </message>
    <message>
        <source>its operands are missing or do not fit together</source>
        <translation>其操作数缺失或互不匹配</translation>
    </message>
    <message>
        <source>an index or a divisor is out of range</source>
        <translation>索引或除数超出范围</translation>
    </message>
    <message>
        <source>an operand is empty, or too large for the kernels here</source>
        <translation>某个操作数为空，或对这里的内核而言太大</translation>
    </message>
    <message>
        <source>the values of an operand are not known</source>
        <translation>某个操作数的值未知</translation>
    </message>
    <message>
        <source>The file starts with nothing but 0xFF, as erased flash does.</source>
        <translation>文件开头全是 0xFF，就像已擦除的闪存。</translation>
    </message>
    <message>
        <source>Check the address that it was read from, and that a model was flashed there.</source>
        <translation>请检查读取的地址，以及那里是否烧录过模型。</translation>
    </message>
    <message>
        <source>The model has no input named &quot;{0}&quot;.</source>
        <translation>模型没有名为“{0}”的输入。</translation>
    </message>
    <message>
        <source>It is not clear which input is to have the shape {0}. Name it, as in NAME={0}.</source>
        <translation>不清楚哪个输入应具有形状 {0}。请指明名称，如 NAME={0}。</translation>
    </message>
    <message>
        <source>Its inputs are: {0}.</source>
        <translation>它的输入有：{0}。</translation>
    </message>
    <message>
        <source>The shape {0} has a size below 1.</source>
        <translation>形状 {0} 中有小于 1 的尺寸。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}, so it cannot be {2}.</source>
        <translation>输入“{0}”的形状为 {1}，因此不能是 {2}。</translation>
    </message>
    <message>
        <source>Give all axes, and change only those shown as ?.</source>
        <translation>请给出所有轴，且只更改显示为 ? 的轴。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the fixed shape {1}, so it cannot be {2}.</source>
        <translation>输入“{0}”的形状固定为 {1}，因此不能是 {2}。</translation>
    </message>
    <message>
        <source>Export the model with that shape, or with open sizes.</source>
        <translation>请以该形状或以未定尺寸导出模型。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a shape.</source>
        <translation>“{0}”不是形状。</translation>
    </message>
    <message>
        <source>Write sizes of 1 or more, as in 1x96x96x3 or NAME=1x96x96x3.</source>
        <translation>请写出不小于 1 的尺寸，如 1x96x96x3 或 NAME=1x96x96x3。</translation>
    </message>
    <message>
        <source>The model leaves the whole shape of its input &quot;{0}&quot; open.</source>
        <translation>模型未指定其输入“{0}”的整个形状。</translation>
    </message>
    <message>
        <source>Give it with --input-shape, as in {0}=1x96x96x3.</source>
        <translation>请用 --input-shape 给出，如 {0}=1x96x96x3。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}: the model leaves the size of axis {2} open.</source>
        <translation>输入“{0}”的形状为 {1}：模型未指定轴 {2} 的尺寸。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}: the model leaves the sizes of axes {2} and {3} open.</source>
        <translation>输入“{0}”的形状为 {1}：模型未指定轴 {2} 和 {3} 的尺寸。</translation>
    </message>
    <message>
        <source>Give --input-shape {0}={1}, with a size for each N.</source>
        <translation>请给出 --input-shape {0}={1}，并为每个 N 填上尺寸。</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; is given two shapes: {1} and {2}.</source>
        <translation>输入“{0}”被给出了两个形状：{1} 和 {2}。</translation>
    </message>
    <message>
        <source>tflite-micro or tflite</source>
        <translation>tflite-micro 或 tflite</translation>
    </message>
    <message>
        <source>Saving would replace {0}, which holds something else.</source>
        <translation>保存会替换 {0}，而其中存有别的内容。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; would replace the saved board &quot;{1}&quot;: both are {2}.</source>
        <translation>“{0}”会替换已保存的开发板“{1}”：两者都是 {2}。</translation>
    </message>
    <message>
        <source>Choose another name, or use that very name to replace it.</source>
        <translation>请另选名称，或使用完全相同的名称来替换它。</translation>
    </message>
    <message>
        <source>No stream that has run on a board shows {0}.</source>
        <translation>在开发板上运行过的命令流都没有出现{0}。</translation>
    </message>
    <message>
        <source>Its inputs are {0} and {1}, but must have one type.</source>
        <translation>其输入为 {0} 和 {1}，但必须是同一类型。</translation>
    </message>
    <message>
        <source>It cannot turn {0} into {1}.</source>
        <translation>它无法把 {0} 变为 {1}。</translation>
    </message>
    <message>
        <source>It pools with 40-bit accumulators, which gave wrong results on Arm&apos;s FPGA. Compile the model again.</source>
        <translation>它用 40 位累加器做池化，这在 Arm 的 FPGA 上得到过错误结果。请重新编译模型。</translation>
    </message>
    <message>
        <source>The fast scratch is planned on top of the scratch, so the file works only if the firmware gives the NPU&apos;s driver a cache.</source>
        <translation>快速暂存区被规划在暂存区之上，因此只有固件给 NPU 驱动提供缓存时，该文件才能工作。</translation>
    </message>
    <message>
        <source>Only a full queue, and no DMA_WAIT, shows that an earlier transfer is done.</source>
        <translation>只有已满的队列而没有 DMA_WAIT 表明先前的传输已完成。</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but no operation comes before it.</source>
        <translation>其块依赖为 {0}，但它之前没有运算。</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but it overwrites what the operation before still uses, which allows {1}.</source>
        <translation>其块依赖为 {0}，但它会覆盖前一个运算仍在使用的内容，这只允许 {1}。</translation>
    </message>
    <message>
        <source>{0} of 16-bit input with a zero point</source>
        <translation>带零点的 16 位输入的 {0}</translation>
    </message>
    <message>
        <source>an average over a window with a zero point</source>
        <translation>带零点的窗口平均</translation>
    </message>
    <message>
        <source>{0} with a window of {1}x{2}</source>
        <translation>窗口为 {1}x{2} 的 {0}</translation>
    </message>
    <message>
        <source>dilation with a stride or a tall window</source>
        <translation>带步长或高窗口的膨胀</translation>
    </message>
    <message>
        <source>{0} with upscaling</source>
        <translation>带上采样的 {0}</translation>
    </message>
    <message>
        <source>{0} with these operands reversed</source>
        <translation>这些操作数互换的 {0}</translation>
    </message>
    <message>
        <source>{0} with this rounding</source>
        <translation>采用此舍入的 {0}</translation>
    </message>
    <message>
        <source>{0} with a multiplier of 32 bits</source>
        <translation>带 32 位乘数的 {0}</translation>
    </message>
    <message>
        <source>{0} across the seam of a rolling buffer</source>
        <translation>跨越滚动缓冲区接缝的 {0}</translation>
    </message>
    <message>
        <source>{0} with these strides</source>
        <translation>采用这些步长的 {0}</translation>
    </message>
    <message>
        <source>operator {0}</source>
        <translation>算子 {0}</translation>
    </message>
    <message>
        <source>operators {0}</source>
        <translation>算子 {0}</translation>
    </message>
    <message>
        <source>End the model at {0}, and do the rest in the application, for only the results that it needs.</source>
        <translation>请在 {0} 处结束模型，其余部分在应用中只针对所需结果完成。</translation>
    </message>
    <message>
        <source>For an estimated {0}% of its time the NPU waits for weights from {1}, mostly in {2}.</source>
        <translation>估计 NPU 有 {0}% 的时间在等待来自 {1} 的权重，主要在 {2}。</translation>
    </message>
    <message>
        <source>Give these layers fewer weights. Pruned and clustered weights compress better.</source>
        <translation>请减少这些层的权重。经过剪枝和聚类的权重更易压缩。</translation>
    </message>
    <message>
        <source>The TFLite Micro that comes with this board has no kernel for {0}, so the model will not load in the vendor&apos;s firmware as it is.</source>
        <translation>此开发板附带的 TFLite Micro 没有 {0} 的内核，因此模型无法在厂商的原始固件中加载。</translation>
    </message>
    <message>
        <source>End the model before that operator, or add its kernel to the firmware.</source>
        <translation>请在该算子之前结束模型，或把它的内核加入固件。</translation>
    </message>
    <message>
        <source>The file was compiled for the memory mode {0}, not for {1}.</source>
        <translation>该文件是为内存模式 {0} 编译的，而不是 {1}。</translation>
    </message>
    <message>
        <source>Compile its original again for this target.</source>
        <translation>请针对此目标重新编译其原始模型。</translation>
    </message>
    <message>
        <source>Estimated NPU time</source>
        <translation>估计的 NPU 时间</translation>
    </message>
    <message>
        <source>Rough CPU time</source>
        <translation>粗略的 CPU 时间</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>gaps between the buffers, whose places must suit the other steps too</source>
        <translation>缓冲区之间的空隙，其位置还须适合其他步骤</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s own records and work buffers</source>
        <translation>TFLite Micro 自身的记录和工作缓冲区</translation>
    </message>
    <message>
        <source>the model file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>{0} with {1}, at {2} MHz</source>
        <translation>{0}，{1}，{2} MHz</translation>
    </message>
    <message>
        <source>depend on the input&apos;s size</source>
        <translation>取决于输入的尺寸</translation>
    </message>
    <message>
        <source>Arena cache size</source>
        <translation>Arena 缓存大小</translation>
    </message>
    <message>
        <source>Maximum block dependency</source>
        <translation>最大块依赖</translation>
    </message>
    <message>
        <source>Tensor alignment</source>
        <translation>张量对齐</translation>
    </message>
    <message>
        <source>The SRAM at the peak</source>
        <translation>峰值时的 SRAM</translation>
    </message>
    <message>
        <source>SRAM against cycles, on {0}</source>
        <translation>SRAM 与周期，基于 {0}</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>On this target the model file lies in the same SRAM, so its {0} count too.</source>
        <translation>在此目标上，模型文件位于同一 SRAM 中，因此它的 {0} 也计算在内。</translation>
    </message>
    <message>
        <source>{0} has no kernel for {1}.</source>
        <translation>{0} 没有 {1} 的内核。</translation>
    </message>
    <message>
        <source>End the model before that operator, and do the rest in the application.</source>
        <translation>请在该算子之前结束模型，其余部分在应用中完成。</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>The model itself is faulty. {0}</source>
        <translation>模型本身有误。{0}</translation>
    </message>
    <message>
        <source>It states the shape {0} for tensor {1}, which is {2} when the model runs.</source>
        <translation>它声明张量 {1} 的形状为 {0}，而模型运行时为 {2}。</translation>
    </message>
    <message>
        <source>{0}% ({1} of {2})</source>
        <translation>{0}%（{1}/{2}）</translation>
    </message>
    <message>
        <source>Input {0} holds {1} to {2}, so {3} of the values given were clipped.</source>
        <translation>输入 {0} 的范围是 {1} 到 {2}，因此所给数值中有 {3} 被截断。</translation>
    </message>
    <message>
        <source>Scale the data as it was scaled for training.</source>
        <translation>请按训练时的方式缩放数据。</translation>
    </message>
    <message>
        <source>For input {0}, {1} of the values given are NaN.</source>
        <translation>输入 {0} 的所给数值中有 {1} 是 NaN。</translation>
    </message>
    <message>
        <source>For input {0}, {1} of the values given are NaN, and were taken as 0.</source>
        <translation>输入 {0} 的所给数值中有 {1} 是 NaN，已按 0 处理。</translation>
    </message>
    <message>
        <source>{0} cannot run, since its operands do not fit together. The shapes of its inputs are {1}.</source>
        <translation>{0} 无法运行，因为其操作数互不匹配。其输入的形状为 {1}。</translation>
    </message>
    <message>
        <source>its sizes depend on the data</source>
        <translation>其尺寸取决于数据</translation>
    </message>
    <message>
        <source>A race: {0} meets other data if blocks run as early, and transfers as late, as the waits allow.</source>
        <translation>竞争：如果在等待允许的范围内块尽早运行、传输尽晚运行，{0} 会遇到别的数据。</translation>
    </message>
    <message>
        <source>A race: {0} meets other data if transfers run as early, and blocks finish as late, as the waits and BLOCKDEP allow.</source>
        <translation>竞争：如果在等待和 BLOCKDEP 允许的范围内传输尽早运行、块尽晚结束，{0} 会遇到别的数据。</translation>
    </message>
    <message>
        <source>{0} It does not if the NPU fetches its input in smaller pieces, which is not known.</source>
        <translation>{0} 如果 NPU 以更小的片段读取输入则不会如此，但这一点尚不清楚。</translation>
    </message>
    <message>
        <source>The compiled file has no NPU operator, so there is nothing to simulate.</source>
        <translation>编译后的文件没有 NPU 算子，因此没有可仿真的内容。</translation>
    </message>
    <message>
        <source>Looking for races</source>
        <translation>正在查找竞争</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, and the CPU operators give the model&apos;s results.</source>
        <translation>没有内容在 NPU 上运行，CPU 算子给出了模型的结果。</translation>
    </message>
    <message>
        <source>{0} TFLite has no defined result at the scales of {1}, so exact arithmetic stood in.</source>
        <translation>{0} 在 {1} 的缩放系数下 TFLite 没有确定的结果，因此改用精确运算。</translation>
    </message>
    <message>
        <source>Choose the goal &quot;{0}&quot;.</source>
        <translation>请选择目标“{0}”。</translation>
    </message>
    <message>
        <source>Another schedule needs less SRAM.</source>
        <translation>另一个调度方案所需 SRAM 更少。</translation>
    </message>
    <message>
        <source>A schedule with more SRAM needs fewer cycles.</source>
        <translation>使用更多 SRAM 的调度方案所需周期更少。</translation>
    </message>
    <message>
        <source>The SRAM has room for the model itself, which spares the wait for weights.</source>
        <translation>SRAM 有空间容纳模型本身，可免去等待权重。</translation>
    </message>
    <message>
        <source>Choose the memory mode Sram_Only. The firmware must then copy the model to SRAM, and set the NPU&apos;s driver to read it there.</source>
        <translation>请选择内存模式 Sram_Only。固件须把模型复制到 SRAM，并设置 NPU 驱动从那里读取。</translation>
    </message>
    <message>
        <source>The file was compiled for the system {0}, whose figures it does not hold. The estimates are for {1}.</source>
        <translation>该文件是为系统 {0} 编译的，但不含其参数。估计值针对 {1}。</translation>
    </message>
    <message>
        <source>Give its board with --board, or its configuration with --config.</source>
        <translation>请用 --board 给出其开发板，或用 --config 给出其配置。</translation>
    </message>
    <message>
        <source>No firmware bundle is written. {0}. {1}</source>
        <translation>未写入固件包。{0}。{1}</translation>
    </message>
    <message>
        <source>No firmware bundle is written: the file was compiled for the memory mode {0}, not for {1}.</source>
        <translation>未写入固件包：该文件是为内存模式 {0} 编译的，而不是 {1}。</translation>
    </message>
    <message>
        <source>Choose the file&apos;s own target, or compile its original again.</source>
        <translation>请选择该文件自己的目标，或重新编译其原始模型。</translation>
    </message>
    <message>
        <source>The firmware bundle must name the memory mode that the file was compiled for, and the file does not tell it.</source>
        <translation>固件包必须注明文件编译所用的内存模式，而文件中没有说明。</translation>
    </message>
    <message>
        <source>Choose its board or its memory mode: --board or --memory-mode on the command line.</source>
        <translation>请选择其开发板或内存模式：在命令行中使用 --board 或 --memory-mode。</translation>
    </message>
    <message>
        <source>{0}. {1}</source>
        <translation>{0}。{1}</translation>
    </message>
    <message>
        <source>Axis {0} of {1} has no size yet.</source>
        <translation>{1} 的轴 {0} 还没有尺寸。</translation>
    </message>
    <message>
        <source>the first subgraph on a U65, and any but a validation subgraph on a U55 or U85</source>
        <translation>在 U65 上为第一个子图，在 U55 或 U85 上为验证子图以外的任意子图</translation>
    </message>
    <message>
        <source>{0} of 16-bit input with a multiplier of 32 bits</source>
        <translation>采用 32 位乘数的 16 位输入 {0}</translation>
    </message>
    <message>
        <source>The commands are for architecture {0}.{1}, but the NPU has {2}.{3}.</source>
        <translation>这些命令针对架构 {0}.{1}，而 NPU 的架构为 {2}.{3}。</translation>
    </message>
    <message>
        <source>Its output has the zero point {0}, which does not fit 8 bits.</source>
        <translation>其输出的零点为 {0}，超出 8 位。</translation>
    </message>
    <message>
        <source>A sum over the depth cannot use 48-bit accumulators.</source>
        <translation>沿深度的求和不能使用 48 位累加器。</translation>
    </message>
    <message>
        <source>It cannot have a window of {0}x{1}.</source>
        <translation>它不能使用 {0}x{1} 的窗口。</translation>
    </message>
    <message>
        <source>Its outputs do not span its input.</source>
        <translation>其输出与输入的范围不一致。</translation>
    </message>
    <message>
        <source>It cannot transpose or reverse its output in this way.</source>
        <translation>它不能以此方式转置或反转输出。</translation>
    </message>
    <message>
        <source>It cannot use a micro-block of {0}x{1} on this NPU.</source>
        <translation>它不能在此 NPU 上使用 {0}x{1} 的微块。</translation>
    </message>
    <message>
        <source>It keeps sums, which the NPU can do only for one block.</source>
        <translation>它要保留累加和，而 NPU 只能保留一个块。</translation>
    </message>
    <message>
        <source>Its block of {0}x{1}x{2} does not fit the NPU&apos;s buffers.</source>
        <translation>其 {0}x{1}x{2} 的块放不进 NPU 的缓冲区。</translation>
    </message>
    <message>
        <source>The commands use {0}, which Carina does not decode.</source>
        <translation>这些命令使用了 {0}，Carina 不对其解码。</translation>
    </message>
    <message>
        <source>A weight stream is too short for its operation.</source>
        <translation>某个权重流对其运算而言过短。</translation>
    </message>
    <message>
        <source>No order of weights is known for this micro-block and decoder.</source>
        <translation>此微块和解码器的权重顺序未知。</translation>
    </message>
    <message>
        <source>{0} with this zero point</source>
        <translation>采用此零点的 {0}</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>它除以零</translation>
    </message>
    <message>
        <source>the operation before it has left no sums of this shape</source>
        <translation>前一个运算没有留下此形状的累加和</translation>
    </message>
    <message>
        <source>a value needs more than 32 bits, and what the NPU does then is not known</source>
        <translation>某个值超过 32 位，此时 NPU 的行为未知</translation>
    </message>
    <message>
        <source>no operation has left a result of this shape in its chaining buffer</source>
        <translation>没有运算在其链式缓冲区中留下此形状的结果</translation>
    </message>
    <message>
        <source>transfers by computed indices</source>
        <translation>按计算所得索引的传输</translation>
    </message>
    <message>
        <source>comparisons or logic</source>
        <translation>比较或逻辑运算</translation>
    </message>
    <message>
        <source>different for the two operands</source>
        <translation>两个操作数不同</translation>
    </message>
    <message>
        <source>one scale for both, or 8 bits</source>
        <translation>两者使用同一缩放系数，或 8 位</translation>
    </message>
    <message>
        <source>It needs {0}, which only an Ethos-U85 has.</source>
        <translation>它需要{0}，而只有 Ethos-U85 具备。</translation>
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
        <translation>请将其移到网络的开头或末尾，或改用带 U85 的芯片。</translation>
    </message>
    <message>
        <source>division</source>
        <translation>除法</translation>
    </message>
    <message>
        <source>A chained result must go to the next operation, an elementwise one with the same shape and block.</source>
        <translation>链式结果必须交给下一个运算，且该运算须为形状和块都相同的逐元素运算。</translation>
    </message>
    <message>
        <source>A chain has at most {0} operations, and {1} inputs from memory.</source>
        <translation>一条链最多有 {0} 个运算和 {1} 个来自内存的输入。</translation>
    </message>
    <message>
        <source>the index {0} is out of range, and what the NPU does then is not known</source>
        <translation>索引 {0} 超出范围，此时 NPU 的行为未知</translation>
    </message>
    <message>
        <source>{0} breaks the rules of TOSA: {1}.</source>
        <translation>{0} 违反了 TOSA 的规则：{1}。</translation>
    </message>
    <message>
        <source>Export the model again, with fixed sizes.</source>
        <translation>请使用固定尺寸重新导出模型。</translation>
    </message>
    <message>
        <source>The data of tensor {0} is in a .ptd file, which Carina does not read.</source>
        <translation>张量 {0} 的数据位于 .ptd 文件中，Carina 不读取该文件。</translation>
    </message>
    <message>
        <source>{0} cannot run on the {1}, and the raw format leaves nothing to the CPU. {2} The rule is {3}.</source>
        <translation>{0} 无法在 {1} 上运行，而 raw 格式不能交给 CPU。{2} 规则为 {3}。</translation>
    </message>
    <message>
        <source>The model has state or several subgraphs. The raw format holds one graph, and its scratch does not last.</source>
        <translation>模型含有状态或多个子图。raw 格式只容纳一个图，且其暂存区不会保留。</translation>
    </message>
    <message>
        <source>&quot;b&quot;, with one shift throughout that is less than the bits of &quot;a&quot;</source>
        <translation>“b”，且移位量处处相同并小于“a”的位数</translation>
    </message>
    <message>
        <source>a small power of two as the factor</source>
        <translation>倍数为较小的 2 的幂</translation>
    </message>
    <message>
        <source>The input or output {0} is constant, empty or of {1}. The raw format has only computed ones, of up to 32 bits.</source>
        <translation>输入或输出 {0} 是常量、为空或类型为 {1}。raw 格式只支持计算得到的、不超过 32 位的输入和输出。</translation>
    </message>
    <message>
        <source>Export the model without it, or with a narrower type.</source>
        <translation>请去掉它或改用更窄的类型后导出模型。</translation>
    </message>
    <message>
        <source>its operand &quot;{0}&quot; is {1} {2}</source>
        <translation>其操作数“{0}”为 {1} {2}</translation>
    </message>
    <message>
        <source>its operand &quot;{0}&quot; has a value out of range</source>
        <translation>其操作数“{0}”含有超出范围的值</translation>
    </message>
    <message>
        <source>its attribute &quot;{0}&quot; is out of range</source>
        <translation>其属性“{0}”超出范围</translation>
    </message>
    <message>
        <source>its output is {0}, but its inputs and attributes give {1}</source>
        <translation>其输出为 {0}，但由输入和属性得到的是 {1}</translation>
    </message>
    <message>
        <source>its output is of {0}</source>
        <translation>其输出类型为 {0}</translation>
    </message>
    <message>
        <source>it has {0} inputs and {1} outputs</source>
        <translation>它有 {0} 个输入和 {1} 个输出</translation>
    </message>
    <message>
        <source>it works on a tensor of the open shape {0}</source>
        <translation>它处理形状未定的张量 {0}</translation>
    </message>
    <message>
        <source>The block &quot;{0}&quot; of an Ethos-U delegate is missing or damaged.</source>
        <translation>Ethos-U 委托的块“{0}”缺失或已损坏。</translation>
    </message>
    <message>
        <source>Compile the network again.</source>
        <translation>请重新编译网络。</translation>
    </message>
    <message>
        <source>An NPU part has a region of {0} bytes; the limit is 2 GiB.</source>
        <translation>某个 NPU 部分的区域有 {0} 字节；上限为 2 GiB。</translation>
    </message>
    <message>
        <source>An input or output of the NPU has elements of {0} bytes. ExecuTorch takes 1, 2 or 4.</source>
        <translation>NPU 的某个输入或输出的元素为 {0} 字节。ExecuTorch 只接受 1、2 或 4。</translation>
    </message>
    <message>
        <source>An input or output of {0} at offset {1} lies outside the NPU&apos;s scratch of {2} bytes.</source>
        <translation>位于偏移 {1} 的 {0} 输入或输出超出了 NPU 的 {2} 字节暂存区。</translation>
    </message>
    <message>
        <source>The program refers to number {0} of its {1}, but has only {2}.</source>
        <translation>程序引用了第 {0} 号{1}，但只有 {2} 个。</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>delegates</source>
        <translation>委托</translation>
    </message>
    <message>
        <source>The data &quot;{0}&quot; of an Ethos-U delegate is in another file.</source>
        <translation>Ethos-U 委托的数据“{0}”位于另一个文件中。</translation>
    </message>
    <message>
        <source>Export the program with its data inside.</source>
        <translation>请导出包含数据的程序。</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>段</translation>
    </message>
    <message>
        <source>bytes of planned memory</source>
        <translation>规划内存的字节</translation>
    </message>
    <message>
        <source>values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>An Ethos-U delegate is called with {0} tensors, but was compiled for {1}.</source>
        <translation>Ethos-U 委托以 {0} 个张量调用，但编译时为 {1} 个。</translation>
    </message>
    <message>
        <source>The array &quot;{0}&quot; of the raw file is missing, or has the wrong type or size.</source>
        <translation>raw 文件的数组“{0}”缺失，或类型、大小不正确。</translation>
    </message>
    <message>
        <source>The raw file keeps state between inferences, which Carina cannot follow.</source>
        <translation>该 raw 文件在推理之间保留状态，Carina 无法跟踪。</translation>
    </message>
    <message>
        <source>Export it to TOSA with ExecuTorch, or convert it with litert-torch, and open that file.</source>
        <translation>请用 ExecuTorch 导出为 TOSA，或用 litert-torch 转换，然后打开该文件。</translation>
    </message>
    <message>
        <source>This is an ExecuTorch program of the format {0}. Carina reads ET12.</source>
        <translation>这是格式为 {0} 的 ExecuTorch 程序。Carina 读取的是 ET12。</translation>
    </message>
    <message>
        <source>Export the network again with ExecuTorch 1.0 or later, which writes TOSA 1.0.</source>
        <translation>请用 ExecuTorch 1.0 或更高版本重新导出网络，它会写出 TOSA 1.0。</translation>
    </message>
    <message>
        <source>This is an ExecuTorch .ptd file, which holds weights and no graph.</source>
        <translation>这是 ExecuTorch 的 .ptd 文件，只含权重，不含图。</translation>
    </message>
    <message>
        <source>Open the .pte file that goes with it.</source>
        <translation>请打开与之配套的 .pte 文件。</translation>
    </message>
    <message>
        <source>Open a .tflite, .tosa, .pte or .circle file, or a C array.</source>
        <translation>请打开 .tflite、.tosa、.pte 或 .circle 文件，或 C 数组。</translation>
    </message>
    <message>
        <source>This is text, and no C array in it holds a model.</source>
        <translation>这是文本，其中没有包含模型的 C 数组。</translation>
    </message>
    <message>
        <source>This looks like a TOSA file from before 1.0, which has no identifier.</source>
        <translation>这看起来是 1.0 之前的 TOSA 文件，没有标识符。</translation>
    </message>
    <message>
        <source>The model has the operator code {0}, which is far beyond all of TFLite&apos;s.</source>
        <translation>模型含有算子代码 {0}，远超 TFLite 的所有代码。</translation>
    </message>
    <message>
        <source>This TOSA file states no version, so it is from before 1.0.</source>
        <translation>此 TOSA 文件未声明版本，因此早于 1.0。</translation>
    </message>
    <message>
        <source>This is TOSA {0}. Carina reads TOSA 1.0 and later.</source>
        <translation>这是 TOSA {0}。Carina 读取 TOSA 1.0 及更高版本。</translation>
    </message>
    <message>
        <source>This is a draft of TOSA {0}, which numbers its operators and types differently.</source>
        <translation>这是 TOSA {0} 的草案，其算子和类型的编号不同。</translation>
    </message>
    <message>
        <source>This is TOSA {0}, which is newer than Carina.</source>
        <translation>这是 TOSA {0}，比 Carina 更新。</translation>
    </message>
    <message>
        <source>Two tensors of one block have the name &quot;{0}&quot;.</source>
        <translation>同一块中有两个张量都名为“{0}”。</translation>
    </message>
    <message>
        <source>The graph uses the tensor &quot;{0}&quot;, but does not declare it.</source>
        <translation>图使用了张量“{0}”，但未声明它。</translation>
    </message>
    <message>
        <source>A CLAMP lacks one of its limits.</source>
        <translation>某个 CLAMP 缺少一个界限。</translation>
    </message>
    <message>
        <source>The graph calls the region &quot;{0}&quot;, which it lacks.</source>
        <translation>图调用了不存在的区域“{0}”。</translation>
    </message>
    <message>
        <source>The graph has the operator number {0}, which is far beyond all of TOSA&apos;s.</source>
        <translation>图含有算子编号 {0}，远超 TOSA 的所有编号。</translation>
    </message>
    <message>
        <source>A {0} lacks its attributes, or has those of another operator.</source>
        <translation>某个 {0} 缺少属性，或带有其他算子的属性。</translation>
    </message>
    <message>
        <source>Carina reads {0} files, but does not edit or write them.</source>
        <translation>Carina 可读取 {0} 文件，但不能编辑或写入。</translation>
    </message>
    <message>
        <source>Change the network in PyTorch, and export it again.</source>
        <translation>请在 PyTorch 中修改网络并重新导出。</translation>
    </message>
    <message>
        <source>{0} run on the CPU. {1}</source>
        <translation>{0} 在 CPU 上运行。{1}</translation>
    </message>
    <message>
        <source>That is the choice of the file&apos;s compiler.</source>
        <translation>这是该文件的编译器所做的选择。</translation>
    </message>
    <message>
        <source>{0}, version {1}</source>
        <translation>{0}，版本 {1}</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>暂存区</translation>
    </message>
    <message>
        <source>Planned memory and scratch</source>
        <translation>规划内存和暂存区</translation>
    </message>
    <message>
        <source>ExecuTorch takes a scratch of {0} from the firmware&apos;s temporary pool. Its planned memory, which holds the inputs and outputs, comes on top.</source>
        <translation>ExecuTorch 从固件的临时池中取 {0} 作为暂存区。存放输入和输出的规划内存另计。</translation>
    </message>
    <message>
        <source>It has no Ethos-U delegate. ExecuTorch needs {0} of planned memory.</source>
        <translation>它没有 Ethos-U 委托。ExecuTorch 需要 {0} 规划内存。</translation>
    </message>
    <message>
        <source>ExecuTorch needs {0} of planned memory, and a scratch of {1} from the firmware&apos;s temporary pool.</source>
        <translation>ExecuTorch 需要 {0} 规划内存，以及来自固件临时池的 {1} 暂存区。</translation>
    </message>
    <message>
        <source>None of the file&apos;s {0} Ethos-U delegates has the model&apos;s inputs and outputs.</source>
        <translation>文件的 {0} 个 Ethos-U 委托都与模型的输入和输出不符。</translation>
    </message>
    <message>
        <source>A .pte does not keep the graph that it was compiled from.</source>
        <translation>.pte 不保留编译前的图。</translation>
    </message>
    <message>
        <source>Export the network again with carina_npu.use_in_executorch, which can keep each part&apos;s .tosa file.</source>
        <translation>请用 carina_npu.use_in_executorch 重新导出网络，它可以保留每个部分的 .tosa 文件。</translation>
    </message>
    <message>
        <source>{0} model (*{1})</source>
        <translation>{0} 模型 (*{1})</translation>
    </message>
    <message>
        <source>The raw file is truncated or damaged: its zip archive cannot be read.</source>
        <translation>raw 文件被截断或已损坏：无法读取其 zip 存档。</translation>
    </message>
    <message>
        <source>This NPU is slow at products of two activations. The {0} would be at least twice as quick at {1}.</source>
        <translation>此 NPU 计算两个激活的乘积很慢。{0} 处理 {1} 至少快一倍。</translation>
    </message>
    <message>
        <source>Pin them to the CPU, if the firmware has the CMSIS-NN kernels.</source>
        <translation>如果固件带有 CMSIS-NN 内核，请将它们固定到 CPU。</translation>
    </message>
    <message>
        <source>{0} differs: {1}, at {2}.</source>
        <translation>{0} 不一致：{1}，位于 {2}。</translation>
    </message>
    <message>
        <source>Carina cannot compute the integer model&apos;s &quot;{0}&quot;.</source>
        <translation>Carina 无法计算整数模型的“{0}”。</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>正在测量精度</translation>
    </message>
    <message>
        <source>The integer model&apos;s input does not suit this data, which loses much before the first operator.</source>
        <translation>整数模型的输入不适合这些数据，在第一个算子之前就损失很多。</translation>
    </message>
    <message>
        <source>Measuring ranges</source>
        <translation>正在测量范围</translation>
    </message>
    <message>
        <source>The metadata entry {0} is damaged.</source>
        <translation>元数据项 {0} 已损坏。</translation>
    </message>
    <message>
        <source>Fitting weights</source>
        <translation>正在拟合权重</translation>
    </message>
    <message>
        <source>Give the float model first, and then its integer version as it was before compiling.</source>
        <translation>请先给出浮点模型，再给出其编译前的整数版本。</translation>
    </message>
    <message>
        <source>These are not a float TFLite model and an integer one.</source>
        <translation>这不是一个浮点 TFLite 模型和一个整数模型。</translation>
    </message>
    <message>
        <source>The two models have different inputs.</source>
        <translation>两个模型的输入不同。</translation>
    </message>
    <message>
        <source>The integer model has nothing like the output &quot;{0}&quot;.</source>
        <translation>整数模型中没有与输出“{0}”对应的内容。</translation>
    </message>
    <message>
        <source>The two models have no operator in common.</source>
        <translation>两个模型没有共同的算子。</translation>
    </message>
    <message>
        <source>The model has state, control flow or several signatures, and Carina calibrates only plain graphs.</source>
        <translation>模型含有状态、控制流或多个签名，而 Carina 只校准简单的图。</translation>
    </message>
    <message>
        <source>Export one signature, with its loops unrolled and its state as inputs and outputs.</source>
        <translation>请只导出一个签名，展开循环，并把状态作为输入和输出。</translation>
    </message>
    <message>
        <source>{0} has no integer kernel, so it stays in float and runs on the CPU.</source>
        <translation>{0} 没有整数内核，因此保持浮点并在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The model converts from int8 to int16. The NPU, TFLite Micro and current LiteRT run that, but TensorFlow 2.19 does not.</source>
        <translation>模型会从 int8 转换到 int16。NPU、TFLite Micro 和当前的 LiteRT 可以运行，但 TensorFlow 2.19 不行。</translation>
    </message>
    <message>
        <source>An output joins scores with much larger values, such as boxes. It is int16, since int8 would lose the scores.</source>
        <translation>某个输出把得分与大得多的值（如边框）拼接在一起。int8 会丢失得分，因此它是 int16。</translation>
    </message>
    <message>
        <source>For int8 outputs, end the model before they are joined.</source>
        <translation>若要 int8 输出，请在拼接之前结束模型。</translation>
    </message>
    <message>
        <source>Choosing ranges</source>
        <translation>正在选择范围</translation>
    </message>
    <message>
        <source>Carina cannot run {0}: {1}.</source>
        <translation>Carina 无法运行 {0}：{1}。</translation>
    </message>
    <message>
        <source>End the model before that operator.</source>
        <translation>请在该算子之前结束模型。</translation>
    </message>
    <message>
        <source>Its range is too narrow, and cuts values off.</source>
        <translation>它的范围太窄，截断了数值。</translation>
    </message>
    <message>
        <source>Its channels are off by a constant, as with a wrong bias.</source>
        <translation>它的通道偏差为常数，如同偏置有误。</translation>
    </message>
    <message>
        <source>Its error comes from its weights, and not from its output&apos;s steps.</source>
        <translation>它的误差来自权重，而非输出的步长。</translation>
    </message>
    <message>
        <source>Nearly all its values lie in {0}% of its range, as when an outlier has set that.</source>
        <translation>几乎所有值都落在其范围的 {0}% 内，如同范围由离群值决定。</translation>
    </message>
    <message>
        <source>Choosing layers for int16</source>
        <translation>正在选择使用 int16 的层</translation>
    </message>
    <message>
        <source>Quantize it on your own data: drop a folder of pictures or a .npy on the window, or use `carina quantize`.</source>
        <translation>请用自己的数据量化：把图片文件夹或 .npy 拖到窗口上，或使用 `carina quantize`。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Samples run in the simulator: {0}.</source>
        <translation>在模拟器中运行的样本：{0}。</translation>
    </message>
    <message>
        <source>Samples run: {0}.</source>
        <translation>已运行的样本：{0}。</translation>
    </message>
    <message>
        <source>{0} The top class is right for {1}.</source>
        <translation>{0}最高类别的正确率为 {1}。</translation>
    </message>
    <message>
        <source>The output&apos;s signal is {0} over its error, on {1} samples that calibration did not use.</source>
        <translation>在未用于校准的 {1} 个样本上，输出信号比误差高 {0}。</translation>
    </message>
    <message>
        <source>The output&apos;s signal is {0} over its error, on {1} samples.</source>
        <translation>在 {1} 个样本上，输出信号比误差高 {0}。</translation>
    </message>
    <message>
        <source>{0} The top class is right for {1}, and in float for {2}.</source>
        <translation>{0}最高类别的正确率为 {1}，浮点为 {2}。</translation>
    </message>
    <message>
        <source>{0} The top class is the float model&apos;s for {1}.</source>
        <translation>{0}最高类别与浮点模型一致的比例为 {1}。</translation>
    </message>
    <message>
        <source>{0} is most to blame, with {1} of the error.</source>
        <translation>{0} 是主要原因，占误差的 {1}。</translation>
    </message>
    <message>
        <source>Quantizing has cost this model much of its accuracy. {0}</source>
        <translation>量化使此模型损失了大量精度。{0}</translation>
    </message>
    <message>
        <source>Preview as int8, before calibration</source>
        <translation>校准前的 int8 预览</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Top classes</source>
        <translation>最高类别</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>浮点模型</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>Signal over error, by operator</source>
        <translation>各算子的信号误差比</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>累积</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>{0} names {1} classes, but the model has {2}.</source>
        <translation>{0} 列出了 {1} 个类别，但模型有 {2} 个。</translation>
    </message>
    <message>
        <source>{0} holds no samples.</source>
        <translation>{0} 中没有样本。</translation>
    </message>
    <message>
        <source>{0} has the shape {1}, but the input &quot;{2}&quot; has {3}.</source>
        <translation>{0} 的形状是 {1}，但输入“{2}”是 {3}。</translation>
    </message>
    <message>
        <source>Give an array with the input&apos;s shape, and the samples along its first axis.</source>
        <translation>请给出与输入形状相同、样本沿第一个轴排列的数组。</translation>
    </message>
    <message>
        <source>Data is a .npy or .npz file, a JPEG or PNG picture, or a folder of pictures.</source>
        <translation>数据可以是 .npy 或 .npz 文件、JPEG 或 PNG 图片，或图片文件夹。</translation>
    </message>
    <message>
        <source>The model has no input to give data to.</source>
        <translation>模型没有可接收数据的输入。</translation>
    </message>
    <message>
        <source>The mean and the deviation need one value each, or one for each of the {0} channels. No deviation may be 0.</source>
        <translation>均值和标准差各需一个值，或为 {0} 个通道各给一个。标准差不能为 0。</translation>
    </message>
    <message>
        <source>The folder {0} holds no JPEG or PNG pictures.</source>
        <translation>文件夹 {0} 中没有 JPEG 或 PNG 图片。</translation>
    </message>
    <message>
        <source>{0} cannot be the input of this model, which takes {1} in {2} inputs, and not one picture.</source>
        <translation>{0} 不能作为此模型的输入：它以 {2} 个输入接收 {1}，而不是一张图片。</translation>
    </message>
    <message>
        <source>Give a .npy or .npz file.</source>
        <translation>请给出 .npy 或 .npz 文件。</translation>
    </message>
    <message>
        <source>The model does not say how its pixels are scaled, so they are taken as they are, from 0 to 255.</source>
        <translation>模型未说明像素如何缩放，因此按原样使用，范围为 0 到 255。</translation>
    </message>
    <message>
        <source>Give the mean and the deviation that it was trained with, such as 127.5 and 127.5 for -1 to 1.</source>
        <translation>请给出训练时的均值和标准差，例如 -1 到 1 对应 127.5 和 127.5。</translation>
    </message>
    <message>
        <source>{0} holds {1} arrays, but the model has {2} inputs.</source>
        <translation>{0} 含有 {1} 个数组，但模型有 {2} 个输入。</translation>
    </message>
    <message>
        <source>Give a .npz file with one array for each input, in their order or under their names.</source>
        <translation>请给出 .npz 文件，每个输入一个数组，按输入顺序或名称存放。</translation>
    </message>
    <message>
        <source>The arrays of {0} hold different numbers of samples: {1} and {2}.</source>
        <translation>{0} 中各数组的样本数不同：{1} 和 {2}。</translation>
    </message>
    <message>
        <source>{0} has {1} labels, but there are {2} samples.</source>
        <translation>{0} 有 {1} 个标签，但样本有 {2} 个。</translation>
    </message>
    <message>
        <source>The labels of {0} are not the names or numbers of the model&apos;s {1} classes, so no accuracy is given.</source>
        <translation>{0} 的标签不是模型 {1} 个类别的名称或编号，因此不给出精度。</translation>
    </message>
    <message>
        <source>Give a list of the classes&apos; names.</source>
        <translation>请给出类别名称列表。</translation>
    </message>
    <message>
        <source>Sample {0} of {1} holds NaN or infinity.</source>
        <translation>{1} 的样本 {0} 含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>Remove that sample, or mend the code that made it.</source>
        <translation>请删除该样本，或修正生成它的代码。</translation>
    </message>
    <message>
        <source>The picture {0} cannot be read: {1}.</source>
        <translation>无法读取图片 {0}：{1}。</translation>
    </message>
    <message>
        <source>Remove it, or save it again as a JPEG or PNG.</source>
        <translation>请删除它，或重新保存为 JPEG 或 PNG。</translation>
    </message>
    <message>
        <source>it has {0} by {1} pixels, and the limit is 120 million in all</source>
        <translation>它有 {0}×{1} 个像素，而上限是共 1.2 亿</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>Carina cannot give data to a tensor of {0}.</source>
        <translation>Carina 无法向 {0} 张量提供数据。</translation>
    </message>
    <message>
        <source>The data runs from {0} to {1}, which is far from the range of the input &quot;{2}&quot;, {3} to {4}.</source>
        <translation>数据范围为 {0} 到 {1}，与输入“{2}”的范围 {3} 到 {4} 相差甚远。</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>正在运行模型</translation>
    </message>
    <message>
        <source>Carina does not run the CPU kernels of a .pte.</source>
        <translation>Carina 不运行 .pte 的 CPU 内核。</translation>
    </message>
    <message>
        <source>Run one of its parts, as a .tosa or a raw file.</source>
        <translation>请以 .tosa 或原始文件的形式运行其中一部分。</translation>
    </message>
    <message>
        <source>A compiled model keeps none of its inner tensors.</source>
        <translation>已编译的模型不保留任何内部张量。</translation>
    </message>
    <message>
        <source>Run the model that it was compiled from.</source>
        <translation>请运行编译它所用的模型。</translation>
    </message>
    <message>
        <source>There is no tensor {0} or no sample {1}: the model has {2} tensors, and the data {3} samples.</source>
        <translation>没有张量 {0} 或样本 {1}：模型有 {2} 个张量，数据有 {3} 个样本。</translation>
    </message>
    <message>
        <source>The model does not compute tensor {0}.</source>
        <translation>模型不计算张量 {0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a number, or numbers with commas between them.</source>
        <translation>“{0}”不是数字，也不是用逗号分隔的数字。</translation>
    </message>
    <message>
        <source>{0} has too few samples to hold some out for a test.</source>
        <translation>{0} 的样本太少，无法留出一部分用于测试。</translation>
    </message>
    <message>
        <source>Give a hundred or more.</source>
        <translation>请提供一百个或更多。</translation>
    </message>
    <message>
        <source>{1} more findings of the kind &quot;{0}&quot; are not listed.</source>
        <translation>另有 {1} 条“{0}”类检查结果未列出。</translation>
    </message>
    <message>
        <source>{0} operators run in float between quantized ones, starting with {1}.</source>
        <translation>从 {1} 开始的 {0} 个算子在量化算子之间以浮点运行。</translation>
    </message>
    <message>
        <source>The output of {0} spans {1}, between layers that span {2} and {3}.</source>
        <translation>{0} 的输出跨度为 {1}，而前后两层的跨度为 {2} 和 {3}。</translation>
    </message>
    <message>
        <source>If an outlier has set that range, small values are lost in it. Measure the accuracy against the float model.</source>
        <translation>如果该范围由离群值决定，较小的值会丢失。请对照浮点模型测量精度。</translation>
    </message>
    <message>
        <source>{0} puts input {1}, of range {2}, on one scale with values of range {3}. That leaves it only {4} of the levels.</source>
        <translation>{0} 让范围为 {2} 的输入 {1} 与范围为 {3} 的值共用一个缩放系数，该输入因此只剩 {4} 个量化级。</translation>
    </message>
    <message>
        <source>The size of the output of {0} is known only while the model runs: its shape is {1}. Memory and cycles leave it out, and all that takes its size from it.</source>
        <translation>{0} 的输出尺寸只有在运行时才能确定，其形状为 {1}。内存和周期不包含它，也不包含尺寸取决于它的部分。</translation>
    </message>
    <message>
        <source>a name of letters, digits, dots and underscores</source>
        <translation>由字母、数字、点和下划线组成的名称</translation>
    </message>
    <message>
        <source>a 32-bit address on a 16-byte boundary, such as 0x3AB7B000</source>
        <translation>按 16 字节对齐的 32 位地址，例如 0x3AB7B000</translation>
    </message>
    <message>
        <source>flashed if there is a model_address, and else linked, openmv or delegate</source>
        <translation>有 model_address 时为 flashed，否则为 linked、openmv 或 delegate</translation>
    </message>
    <message>
        <source>The number of arrays, {1}, is not the number of the model&apos;s inputs, {0}.</source>
        <translation>数组数量（{1}）与模型的输入数量（{0}）不一致。</translation>
    </message>
    <message>
        <source>Carina cannot read this file as a model: it lacks the identifier TFL3, CIR0, TOSA or ET12.</source>
        <translation>Carina 无法将此文件读作模型：缺少标识符 TFL3、CIR0、TOSA 或 ET12。</translation>
    </message>
    <message>
        <source>This is not a float model: Carina quantizes TFLite models whose activations are all floats.</source>
        <translation>这不是浮点模型：Carina 只量化激活值全为浮点的 TFLite 模型。</translation>
    </message>
    <message>
        <source>The constant &quot;{0}&quot; holds a value that is infinite or NaN.</source>
        <translation>常量“{0}”含有无穷大或 NaN。</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is infinite or NaN on this data.</source>
        <translation>在此数据上，张量“{0}”为无穷大或 NaN。</translation>
    </message>
    <message>
        <source>{0} run on the CPU for one reason. Take {1}: {2}</source>
        <translation>{0} 因同一原因在 CPU 上运行。以 {1} 为例：{2}</translation>
    </message>
    <message>
        <source>The NPU works on channels in groups of up to 16, so {0} channels are padded to {1}. This affects {2}.</source>
        <translation>NPU 以最多 16 个通道为一组处理，因此 {0} 个通道会补齐到 {1}。受影响的有 {2}。</translation>
    </message>
    <message>
        <source>No schedule is small enough.</source>
        <translation>没有足够小的调度方案。</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer channels at the peak.</source>
        <translation>请缩小模型的输入，或减少峰值处的通道数。</translation>
    </message>
    <message>
        <source>The model can end before {0}, and keep every trained layer.</source>
        <translation>模型可以在 {0} 之前结束，并保留所有训练过的层。</translation>
    </message>
    <message>
        <source>The model can end {0} operators early, and keep every trained layer. It loses {1}.</source>
        <translation>模型可以提前 {0} 个算子结束，并保留所有训练过的层。去掉的是 {1}。</translation>
    </message>
    <message>
        <source>As int8 it would take about {0} of SRAM, {1} of flash and an estimated {2} on the NPU, with {3} on the CPU.</source>
        <translation>量化为 int8 后约需 {0} SRAM、{1} 闪存，NPU 估计耗时 {2}；在 CPU 上的有：{3}。</translation>
    </message>
    <message>
        <source>{0} The same holds for at least {1} other operators.</source>
        <translation>{0}至少还有 {1} 个算子也是如此。</translation>
    </message>
    <message>
        <source>At the peak it needs {0}:</source>
        <translation>峰值时需要 {0}：</translation>
    </message>
    <message>
        <source>The peak is at {0}, where it needs {1}:</source>
        <translation>峰值位于 {0}，此时需要 {1}：</translation>
    </message>
    <message>
        <source>– {0} for {1}</source>
        <translation>– {1}：{0}</translation>
    </message>
    <message>
        <source>It saves {0}.</source>
        <translation>可节省 {0}。</translation>
    </message>
    <message>
        <source>It costs {0}.</source>
        <translation>需多用 {0}。</translation>
    </message>
    <message>
        <source>It saves {0}, and costs {1}.</source>
        <translation>可节省 {0}，需多用 {1}。</translation>
    </message>
    <message>
        <source>Compiled with this change, the model fits.</source>
        <translation>按此更改编译后，模型可以容纳。</translation>
    </message>
    <message>
        <source>Compiled with this change, the model fits. {0}</source>
        <translation>按此更改编译后，模型可以容纳。{0}</translation>
    </message>
    <message>
        <source>{0} Carina compiled the change to find out.</source>
        <translation>{0}这是 Carina 编译该更改后得出的。</translation>
    </message>
    <message>
        <source>{0} That is an estimate.</source>
        <translation>{0}这是估计值。</translation>
    </message>
    <message>
        <source>The log is from another compiled model: the board ran {0} with the id {1}, and this one has the id {2}.</source>
        <translation>日志来自另一个已编译模型：开发板运行的是 ID 为 {1} 的 {0}，而此模型的 ID 为 {2}。</translation>
    </message>
    <message>
        <source>Use the model file of the bundle that the board ran, or the same settings as for that bundle.</source>
        <translation>请使用开发板所运行固件包中的模型文件，或使用与该固件包相同的设置。</translation>
    </message>
    <message>
        <source>The self-test&apos;s line in this log is cut short or garbled.</source>
        <translation>此日志中的自检行不完整或有乱码。</translation>
    </message>
    <message>
        <source>Capture it again, whole and on one line.</source>
        <translation>请重新记录，保持完整且在同一行。</translation>
    </message>
    <message>
        <source>The log has no line from a self-test.</source>
        <translation>日志中没有自检行。</translation>
    </message>
    <message>
        <source>Call the bundle&apos;s self-test on the board, and capture the line that starts with &quot;carina self-test:&quot;.</source>
        <translation>请在开发板上调用固件包的自检，并记录以“carina self-test:”开头的行。</translation>
    </message>
    <message>
        <source>Failed. The model in the board&apos;s memory is not the one that was compiled.</source>
        <translation>未通过。开发板内存中的模型不是所编译的模型。</translation>
    </message>
    <message>
        <source>Flash it again, and check its address or its section.</source>
        <translation>请重新烧录，并检查其地址或段。</translation>
    </message>
    <message>
        <source>Failed. The model could not be set up.</source>
        <translation>未通过。无法初始化模型。</translation>
    </message>
    <message>
        <source>Check that the driver is initialised, with its fast memory if the model has a cache, and that TFLite Micro, if it is used, has the Ethos-U kernel.</source>
        <translation>请检查驱动是否已初始化（模型使用缓存时还需快速内存），以及所用的 TFLite Micro 是否含有 Ethos-U 内核。</translation>
    </message>
    <message>
        <source>Failed. The inference ended with an error.</source>
        <translation>未通过。推理以错误结束。</translation>
    </message>
    <message>
        <source>Check that the model is compiled for this NPU, and that the NPU can reach the model and the arena.</source>
        <translation>请检查模型是否为此 NPU 编译，以及 NPU 能否访问模型和内存池。</translation>
    </message>
    <message>
        <source>Failed. Output {0} differs from the simulator&apos;s.</source>
        <translation>未通过。输出 {0} 与仿真器的结果不同。</translation>
    </message>
    <message>
        <source>Failed. The result of NPU call {0} differs from the simulator&apos;s.</source>
        <translation>未通过。NPU 调用 {0} 的结果与仿真器的不同。</translation>
    </message>
    <message>
        <source>Failed, with the cause &quot;{0}&quot;.</source>
        <translation>未通过，原因为“{0}”。</translation>
    </message>
    <message>
        <source>Check the data cache and the driver&apos;s memory mode, and then run the board tests to find the setting at fault.</source>
        <translation>请检查数据缓存和驱动的内存模式，然后运行开发板测试以找出有问题的设置。</translation>
    </message>
    <message>
        <source>Of the {0} runs in the log, {1} failed.</source>
        <translation>日志中的 {0} 次运行有 {1} 次未通过。</translation>
    </message>
    <message>
        <source>Not checked. The model ran, but none of its results can be compared bit for bit.</source>
        <translation>未检查。模型已运行，但没有可逐位比较的结果。</translation>
    </message>
    <message>
        <source>Passed. Every result that was compared is the simulator&apos;s.</source>
        <translation>通过。所比较的结果均与仿真器一致。</translation>
    </message>
    <message>
        <source>One operator was not checked, since the CPU&apos;s kernels may differ in the last bit.</source>
        <translation>有 1 个算子未检查，因为 CPU 内核可能在最低位上有差异。</translation>
    </message>
    <message>
        <source>{0} operators were not checked, since the CPU&apos;s kernels may differ in the last bit.</source>
        <translation>有 {0} 个算子未检查，因为 CPU 内核可能在最低位上有差异。</translation>
    </message>
    <message>
        <source>Passed. The board computes what the simulator did.</source>
        <translation>通过。开发板的计算结果与仿真器相同。</translation>
    </message>
    <message>
        <source>No cycles were counted. The self-test needs the driver&apos;s pmu_ethosu.h on its include path, and a counter that nothing else resets.</source>
        <translation>未统计到周期。自检需要在包含路径中找到驱动的 pmu_ethosu.h，且计数器不被其他代码复位。</translation>
    </message>
    <message>
        <source>The log also has a garbled line, which was passed over.</source>
        <translation>日志中还有一行乱码，已忽略。</translation>
    </message>
    <message>
        <source>The board takes as long as estimated</source>
        <translation>开发板耗时与估计相同</translation>
    </message>
    <message>
        <source>The board takes {0}% more time than estimated</source>
        <translation>开发板耗时比估计多 {0}%</translation>
    </message>
    <message>
        <source>The board takes {0}% less time than estimated</source>
        <translation>开发板耗时比估计少 {0}%</translation>
    </message>
    <message>
        <source>NPU time at {0} MHz</source>
        <translation>{0} MHz 下的 NPU 时间</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未统计</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>The model keeps the NPU&apos;s commands or weights in another file.</source>
        <translation>此模型将 NPU 的命令或权重保存在另一个文件中。</translation>
    </message>
    <message>
        <source>The file leaves the place of tensor {0} to TFLite Micro, so it cannot run without it.</source>
        <translation>此文件将张量 {0} 的位置交由 TFLite Micro 决定，因此离开它无法运行。</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or compile its original again.</source>
        <translation>请使用 TFLite Micro，或重新编译原始模型。</translation>
    </message>
    <message>
        <source>Longest time</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>Schedule for</source>
        <translation>调度所针对的大小</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>The {0} slowest of {1} operators</source>
        <translation>{1} 个算子中最慢的 {0} 个</translation>
    </message>
    <message>
        <source>The model on every board, as a preview in int8</source>
        <translation>模型在各开发板上的结果（int8 预览）</translation>
    </message>
    <message>
        <source>The model on every board</source>
        <translation>模型在各开发板上的结果</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>在 CPU 上</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>The tensor arena is {0}. With no runtime, it holds only the planned tensors.</source>
        <translation>张量内存池为 {0}。没有运行时，其中只有已规划的张量。</translation>
    </message>
    <message>
        <source>Of the tensor arena, {0} are planned tensors, and TFLite Micro takes {1}.</source>
        <translation>张量内存池中，{0} 为已规划的张量，TFLite Micro 占用 {1}。</translation>
    </message>
    <message>
        <source>In the arena, {0} are work buffers for {1} on the CPU.</source>
        <translation>内存池中有 {0} 是 CPU 上 {1} 的工作缓冲区。</translation>
    </message>
    <message>
        <source>It is {0} over the SRAM budget of {1}.</source>
        <translation>比 SRAM 预算 {1} 多出 {0}。</translation>
    </message>
    <message>
        <source>It is {0} over the flash budget of {1}.</source>
        <translation>比闪存预算 {1} 多出 {0}。</translation>
    </message>
    <message>
        <source>It takes an estimated {0}, which is {1} over the limit of {2}.</source>
        <translation>估计耗时 {0}，比上限 {2} 多出 {1}。</translation>
    </message>
    <message>
        <source>Carina cannot estimate all of this file&apos;s time, so it cannot hold it to a limit.</source>
        <translation>Carina 无法估计此文件的全部耗时，因此无法按上限判定。</translation>
    </message>
    <message>
        <source>TFLite Micro needs fixed sizes, but the size of the output of {0} depends on the data.</source>
        <translation>TFLite Micro 需要固定尺寸，但 {0} 的输出尺寸取决于数据。</translation>
    </message>
    <message>
        <source>It takes under 1% of the {0} budget.</source>
        <translation>占用不到 {0} 预算的 1%。</translation>
    </message>
    <message>
        <source>It leaves {0} of the {1} budget free.</source>
        <translation>{1} 预算还剩 {0}。</translation>
    </message>
    <message>
        <source>By the estimate, it leaves {0} of the time limit.</source>
        <translation>按估计，距时间上限还剩 {0}。</translation>
    </message>
    <message>
        <source>Choose a board or set a budget, to learn whether it fits.</source>
        <translation>请选择开发板或设置预算，以了解能否容纳。</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>The time includes {0} on the CPU, for which the estimate is rough.</source>
        <translation>该时间包含 CPU 上的 {0}，这部分只是粗略估计。</translation>
    </message>
    <message>
        <source>Carina finds no schedule that needs less than {0}.</source>
        <translation>Carina 找不到需求少于 {0} 的调度方案。</translation>
    </message>
    <message>
        <source>The smallest schedule that Carina finds needs {0}.</source>
        <translation>Carina 找到的最小调度方案需要 {0}。</translation>
    </message>
    <message>
        <source>A .pte is a program for ExecuTorch, and cannot run without it.</source>
        <translation>.pte 是 ExecuTorch 的程序，离开它无法运行。</translation>
    </message>
    <message>
        <source>Compile the .tosa file of the network instead.</source>
        <translation>请改为编译该网络的 .tosa 文件。</translation>
    </message>
    <message>
        <source>With no runtime the whole model must be on the NPU, but the CPU is left with {0}.</source>
        <translation>没有运行时，整个模型都必须在 NPU 上，但 CPU 上还留有 {0}。</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or edit the model so that it lacks those operators.</source>
        <translation>请使用 TFLite Micro，或编辑模型以去掉这些算子。</translation>
    </message>
    <message>
        <source>With no runtime the NPU must compute every output, but {0} is a constant.</source>
        <translation>没有运行时，NPU 必须计算每个输出，但 {0} 是常量。</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or export the model without that output.</source>
        <translation>请使用 TFLite Micro，或导出不含该输出的模型。</translation>
    </message>
    <message>
        <source>Compiling the board tests</source>
        <translation>正在编译开发板测试</translation>
    </message>
    <message>
        <source>Simulating the self-test</source>
        <translation>正在仿真自检</translation>
    </message>
    <message>
        <source>Every result comes from the CPU&apos;s kernels or out of a loop or a branch, so a sound board may differ from the simulator in the last bit.</source>
        <translation>所有结果都来自 CPU 内核、循环或分支，因此正常的开发板也可能在最低位上与仿真器不同。</translation>
    </message>
    <message>
        <source>The simulator cannot run it: {0}</source>
        <translation>仿真器无法运行它：{0}</translation>
    </message>
    <message>
        <source>--require-npu is not met, with {0} of {1} operators on the CPU.</source>
        <translation>未满足 --require-npu：{1} 个算子中有 {0} 个在 CPU 上。</translation>
    </message>
    <message>
        <source>There are few samples to calibrate on: {0}. Other data may fall outside their ranges.</source>
        <translation>用于校准的样本很少：{0} 个。其他数据可能超出它们的范围。</translation>
    </message>
    <message>
        <source>A .pte is a program for ExecuTorch, and there is no firmware bundle for it.</source>
        <translation>.pte 是 ExecuTorch 的程序，没有对应的固件包。</translation>
    </message>
    <message>
        <source>No firmware bundle is written. It needs {0} bytes of SRAM, and the budget is {1}.</source>
        <translation>未生成固件包。它需要 {0} 字节 SRAM，而预算为 {1}。</translation>
    </message>
    <message>
        <source>{0} cannot be compared, since one side has no figure for it.</source>
        <translation>有一方没有该数值，因此无法比较{0}。</translation>
    </message>
    <message>
        <source>{0} has grown by {1}, from {2} to {3}. The tolerance is {4}.</source>
        <translation>{0}增加了 {1}，从 {2} 到 {3}。容差为 {4}。</translation>
    </message>
    <message>
        <source>The SRAM</source>
        <translation>SRAM </translation>
    </message>
    <message>
        <source>The flash</source>
        <translation>闪存</translation>
    </message>
    <message>
        <source>The estimated time</source>
        <translation>估计时间</translation>
    </message>
    <message>
        <source>--{0} takes {1}, not {2}.</source>
        <translation>--{0} 接受 {1}，而不是 {2}。</translation>
    </message>
    <message>
        <source>Size, Performance or Fastest</source>
        <translation>Size、Performance 或 Fastest</translation>
    </message>
    <message>
        <source>tflite or raw</source>
        <translation>tflite 或 raw</translation>
    </message>
    <message>
        <source>tflite-micro or none</source>
        <translation>tflite-micro 或 none</translation>
    </message>
    <message>
        <source>0, 1, 2 or 3</source>
        <translation>0、1、2 或 3</translation>
    </message>
    <message>
        <source>a power of two of 16 or more</source>
        <translation>不小于 16 的 2 的幂</translation>
    </message>
    <message>
        <source>TFLite has no builtin operator called {0}.</source>
        <translation>TFLite 没有名为 {0} 的内置算子。</translation>
    </message>
    <message>
        <source>There is no optimisation called {0}.</source>
        <translation>没有名为 {0} 的优化。</translation>
    </message>
    <message>
        <source>The project&apos;s entry &quot;{0}&quot; is missing or has a wrong value.</source>
        <translation>项目的条目“{0}”缺失或取值有误。</translation>
    </message>
    <message>
        <source>A project has no entry called &quot;{0}&quot;.</source>
        <translation>项目中没有名为“{0}”的条目。</translation>
    </message>
    <message>
        <source>This is not a project: its JSON is nested too deeply.</source>
        <translation>这不是项目：其 JSON 嵌套过深。</translation>
    </message>
    <message>
        <source>This is not a project, which is JSON in UTF-8: {0}.</source>
        <translation>这不是项目（项目是 UTF-8 编码的 JSON）：{0}。</translation>
    </message>
    <message>
        <source>A project&apos;s name ends in .carina, and {0} does not.</source>
        <translation>项目名称应以 .carina 结尾，而 {0} 不是。</translation>
    </message>
    <message>
        <source>A project names its model&apos;s file, and this model is not saved yet.</source>
        <translation>项目需要引用模型文件，而此模型尚未保存。</translation>
    </message>
    <message>
        <source>A project cannot hold a name that is not UTF-8.</source>
        <translation>项目无法保存非 UTF-8 的名称。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a tolerance.</source>
        <translation>“{0}”不是容差。</translation>
    </message>
    <message>
        <source>Write a share such as 5%, or an amount such as {0}.</source>
        <translation>请写成 5% 这样的比例，或 {0} 这样的数量。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time.</source>
        <translation>“{0}”不是时间。</translation>
    </message>
    <message>
        <source>Write one with its unit, such as 10ms, 0.5s or 250us.</source>
        <translation>请带上单位，例如 10ms、0.5s 或 250us。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a whole number of 0 or more.</source>
        <translation>“{0}”不是非负整数。</translation>
    </message>
    <message>
        <source>This board&apos;s memory can be arranged another way.</source>
        <translation>此开发板的内存可以采用另一种布局。</translation>
    </message>
    <message>
        <source>Choose the board &quot;{0}&quot; ({1}).</source>
        <translation>请选择开发板“{0}”（{1}）。</translation>
    </message>
    <message>
        <source>This system&apos;s memory can be arranged another way.</source>
        <translation>此系统的内存可以采用另一种布局。</translation>
    </message>
    <message>
        <source>Choose the memory mode {0}, and set the firmware&apos;s driver to it.</source>
        <translation>请选择内存模式 {0}，并相应设置固件的驱动。</translation>
    </message>
    <message>
        <source>Another schedule keeps within the limits.</source>
        <translation>另一个调度方案可满足限制。</translation>
    </message>
    <message>
        <source>No single change is enough, but these together are.</source>
        <translation>单项更改都不够，但这几项合起来可以。</translation>
    </message>
    <message>
        <source>Looking for a change that works</source>
        <translation>正在寻找可行的更改</translation>
    </message>
    <message>
        <source>No cut that keeps the trained layers makes it run here.</source>
        <translation>在保留训练过的层的前提下，任何截断都无法让它在此运行。</translation>
    </message>
    <message>
        <source>No schedule, cut, stripped edge or memory mode of this target is enough.</source>
        <translation>此目标上的任何调度方案、截断、去除浮点边缘或内存模式都不够。</translation>
    </message>
    <message>
        <source>{0} The least SRAM that any of them needs is {1}.</source>
        <translation>{0}其中所需 SRAM 最少的为 {1}。</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer channels at the peak. Or try it on every board.</source>
        <translation>请缩小模型的输入，或减少峰值处的通道数。也可以在每块开发板上尝试。</translation>
    </message>
    <message>
        <source>Give the model fewer weights. Or try it on every board.</source>
        <translation>请减少模型的权重。也可以在每块开发板上尝试。</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer layers. Or try it on every board.</source>
        <translation>请缩小模型的输入，或减少层数。也可以在每块开发板上尝试。</translation>
    </message>
    <message>
        <source>Let the NPU take the pinned operators.</source>
        <translation>请让 NPU 接管已固定的算子。</translation>
    </message>
    <message>
        <source>Trying every board</source>
        <translation>正在尝试每块开发板</translation>
    </message>
    <message>
        <source>{0} holds complex numbers, and data must be real.</source>
        <translation>{0} 中是复数，而数据必须是实数。</translation>
    </message>
    <message>
        <source>{0} of 32-bit values with a multiplier</source>
        <translation>带乘数的 32 位值 {0}</translation>
    </message>
    <message>
        <source>the planned memory and scratch that other steps need</source>
        <translation>其他步骤所需的规划内存和暂存区</translation>
    </message>
</context>
</TS>
