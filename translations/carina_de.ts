<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>carina::ui::BoardEditor</name>
    <message>
        <source>Edit Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Your Own Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SRAM for a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash for a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory behind the NPU&apos;s two ports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst, in bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read latency, in cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write latency, in cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads in flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes in flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the board “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Breadcrumb</name>
    <message>
        <source>Subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to another subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::CommandsView</name>
    <message>
        <source>Filter commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NPU&apos;s commands appear here once the model is compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a command to see its fields and its register writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register writes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::CompareView</name>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a setting to see here what it changes, or choose another model to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compile before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The totals and the settings are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::CyclesView</name>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU cycles by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU cycles by command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cycles by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs by operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina cannot estimate cycles for an %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These operators have no multiply-accumulates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands that take time, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 multiply-accumulates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughly %1 cycles, or %2 on the %3: good for ranking, not for timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimated %1 cycles, or %2 at %3 MHz</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Document</name>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoding the commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot verify: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot measure the advice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot find the trade-off: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot compare: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tab</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::DocumentView</name>
    <message>
        <source>subgraph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compiled Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Firmware Bundle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as &amp;HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as &amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report as &amp;JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON document (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Operators as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tensors as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Graph as Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model as It Is, or as a C Array…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Compiled Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite model (*.tflite)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C array (*.cc *.c *.h)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder for the Firmware Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle model (*.circle)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot export: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing wrong was found in this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would save: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Outputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply and Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the outputs in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPage</name>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU cycles, estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read and written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPanel</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This subgraph is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to unfold. Backspace folds it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphTools</name>
    <message>
        <source>Left to Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold Repeated Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold by Name Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folding</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::HistogramPlot</name>
    <message>
        <source>Histogram of the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1, σ %2, %3 zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Inspector</name>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Language</name>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Link</name>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in a New &amp;Tab…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Vela Con&amp;figuration…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Vela Configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configurations (*.ini);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;Board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G&amp;raph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Carina next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Carina</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A viewer for TFLite and Circle models, and a compiler for the Arm Ethos-U55 and U65.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles are estimates. Compiled models are checked by simulation, not on silicon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This program uses Qt and QCustomPlot, and is therefore under the GNU General Public License, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Carina</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set It Aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be renamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old settings are now in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::MemoryView</name>
    <message>
        <source>Rolling buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staged weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is held in this memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step: an NPU operation or a CPU operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget leaves %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live at step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 planned; %2 live at the peak, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 planned; %2 live in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 at offset %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of it pads channels to a multiple of 16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, rows %2 to %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelActions</name>
    <message>
        <source>&amp;Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compile Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile on Every Chan&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End the Model Here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Strip Float Edges…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify with Your &amp;Inputs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify Against the &amp;Original…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Result in a New Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data for %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Model That This File Was Compiled From</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelSheet</name>
    <message>
        <source>subgraph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It checks a delegate&apos;s accuracy, and is no part of inference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Called by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operators: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::NoticeBar</name>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::OperatorSheet</name>
    <message>
        <source>%1 operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimated %1 cycles: %2, or %3 of the NPU&apos;s time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughly %1 CPU cycles, or %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of it is left to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on the NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes no cycles of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intermediates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtimes, at operator version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::OutlineView</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators and tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, type or #index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Panels</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators and Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock in Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Arrangement</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::PdfReport</name>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more rows are in the JSON report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina %1. Cycles are estimates.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Plot</name>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Plot as Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::PreferenceFile</name>
    <message>
        <source>The settings in %1 cannot be used. %2 The file is left as it is, so changes are not remembered.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::QuantizationView</name>
    <message>
        <source>Quantized tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form of the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real range of each operator&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No activation is quantized. Select an operator to see how its weights are spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each operator&apos;s output can hold. Select weights to see their values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::SizeEdit</name>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Table</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Table as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::TargetBar</name>
    <message>
        <source>The SRAM that the model may use, such as 512 KiB or 1.5M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm&apos;s reference systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using %1 from %2. Such a file does not name the NPU or the SRAM budget, so set those above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its other systems are in the list of boards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::TensorSheet</name>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable, kept between inferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, along dimension %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale, or step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrated on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along several axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>microscaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traversal order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dense, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compressed, %1 indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show and export all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller: it is an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller: it is an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of that, padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scales, one a channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale %1, zero %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::TradeOffView</name>
    <message>
        <source>Trade-off between SRAM and cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 of SRAM
%3 cycles, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All NPU sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is compiled already. Open the original model to see its other schedules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trade-off appears here once the model is compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding every schedule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search did not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point to compile that schedule. Cycles are estimates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::ValuesDialog</name>
    <message>
        <source>Form of the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as .npy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor is sparse, and is shown dense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 values are shown. The export has them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::VerdictBar</name>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SRAM %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU %1, estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU %1, roughly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled for the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 operators on the NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can go on looking at the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile to see placement, SRAM and cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked by simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU parts checked by simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verification failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::WelcomePage</name>
    <message>
        <source>Drop a model here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite, Circle, a C array, or a file that Vela compiled. Nothing leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carina::ui::Workspace</name>
    <message>
        <source>Compare &amp;With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1 again. The Compare view shows what changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Edited Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle model (*.circle)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite model (*.tflite)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.tflite *.circle *.lite *.tfl *.bin *.c *.cc *.cpp *.h *.hpp);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Compile Before Each Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Compile, From Now On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>{0}: type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has an operator code from a newer schema, so it cannot be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has the wrong number of inputs: {1}, where it takes {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has the wrong number of outputs: {1}, where it gives {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} lacks its required operand &quot;{1}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The options of {0} are missing or damaged: they must be a flexbuffer map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has the unknown value {1} for its option {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has {1} = {2}; that option must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has the options table {1}, where it takes {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no options, and cannot run without {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; of {1} has type {2}, where {3} is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} works on integers, but one of its operands has no scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} passes {1} inputs to subgraph {2} and expects {3} outputs, but it has {4} and {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with a fixed batch size, so that every shape is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of {0} has shape {1}, but its inputs and options give {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; of shape {2} does not suit &quot;{3}&quot; of shape {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {0}, the values of &quot;{1}&quot; do not suit an input of shape {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; has shape {2}, where {3} dimensions are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} works along axis {1}, which a shape of {2} dimensions lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs of {0} do not broadcast: their shapes are {1} and {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} changes the number of elements: from shape {1} to {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot divide a dimension of {1} among its {2} outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} has the element type {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a newer Carina, or export the model with an older converter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} has a negative dimension: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} is too large: the size of shape {1} overflows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} is a variable, yet it has constant data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of tensor {0} is in another file, which cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the whole file in the model&apos;s folder. Files outside it are never read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} is compressed, so its values cannot be shown or compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the model as it was before compression. The NPU compresses weights in its own way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse tensor {0} is damaged: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffer of tensor {0} has {1} bytes, but {2} of {3} needs {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} has the scale {1}; a scale must be positive and finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize the model again, with representative data that holds no NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales but {2} zero points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} has the zero point {1}, outside the range of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} is quantized along dimension {1}, but its rank is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite Micro accepts this; TensorFlow&apos;s interpreter does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} values in blocks of {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} is an output, but no operator writes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is already an input of the subgraph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} is written twice: by {1} and by {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} reads tensor {1}, which has no data and which no operator writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the weights were stripped from the file, export the model again with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has a cycle: {0} depends on its own output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operators are out of order: {0} reads tensor {1} before {2} writes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraph {0} is recursive: it calls itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs are nested {0} deep; the limit is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has schema version {0}; runtimes accept only version {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member {0} of {1} is unknown: it is from a newer schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field {0} of {1} is unknown: it is from a newer schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}. It needs the Flex delegate, and does not run on a microcontroller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The builtin {0}, which early TOCO converters wrote as a custom operator. Convert the model again: no runtime resolves it in this form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decodes a detector&apos;s boxes against their anchors, and keeps the best by non-maximum suppression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of the network, compiled for an Ethos-U NPU. Its inputs start with the commands, the weights and the working memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of the network, compiled for a Coral Edge TPU. Only that device&apos;s delegate runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A custom operator that comes with {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}, which the converter left unconverted, with its attributes as options. The application must register a kernel for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A custom operator that no runtime comes with. The application must register a kernel of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for a part of the graph that a delegate took over. Runtimes make such nodes while they run, and cannot load one from a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation &quot;{0}&quot;. A runtime that does not know it runs subgraph {1} in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator code {0} is from a newer schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further findings of the kind &quot;{0}&quot;, not listed: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} runs in float, between quantized operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} operators, from {1} on, run in float between quantized ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert with TFLITE_BUILTINS_INT8 alone, and replace the layers that have no integer form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias of {0} has the scale {1} in channel {2}, but input times weight is {3}. Kernels assume the latter, so they add the wrong bias.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize the model again, and do not edit scales afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of the {1} channels of {2} are dead: all their weights are 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cost cycles and memory, and give a constant. Prune them, or quantize per channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of the {1} channels of {2} are as good as dead: their scale is below {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cost cycles and memory, and give a constant. Prune them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One channel of {0} has weights {1} times as large as the median channel&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All channels share the output&apos;s scale, so the small ones may lose precision. Cross-layer equalization or quantization-aware training evens them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} puts input {1}, of range {2}, on one scale with values of range {3}. Levels left for it: {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the model before this operator, or bring its inputs to similar ranges, for instance boxes to 0..1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a TensorFlow operator. It needs the Flex delegate, which TFLite Micro lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert without SELECT_TF_OPS, and replace the layers that then fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The custom operator {0} is unresolved: neither TFLite nor TFLite Micro comes with a kernel for it, so the model fails to load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register a kernel of that name in your application with AddCustom, or end the model before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither TFLite nor TFLite Micro has a kernel for {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless the NPU takes it, replace the layer or end the model before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has version {1}; TFLite has versions {2} to {3}. TFLite Micro ignores versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>versions {0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes ({0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the Flex delegate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unresolved: the application must register it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina met a fault of its own: it expected that {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please report it, with the model and the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {0}: it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has {1}; the limit is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina met a fault of its own: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiled model failed Carina&apos;s own check {0}, and was not written: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiled model would need {0} in one piece; a TFLite file can describe 2 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale {0} and zero point {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} with other scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} values for {1} channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is already compiled for an Ethos-U.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile the original model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} exists only in Circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with operators that TFLite has too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraph {0} has its channels first, which TFLite cannot express.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with its channels last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one with no input gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one with peepholes, projection or layer normalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one with another activation or state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ratio below 0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that of 32-bit floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INT32 or INT64 indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} from {1} to {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zero point {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, computed while the model runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of rank {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one that has axis {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} on these operands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a variable tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is shared or no variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator that is not pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the pin to let Carina place it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first subgraph on a U65, and any but a validation subgraph on a U55</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export each signature as a model of its own, and unroll loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the supported operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with supported operators, or move it to the start or the end of the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side of this conversion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integers on both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the model integer inputs and outputs, and quantize the operators between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quantized integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the model with full integer quantization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the operator&apos;s types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize this part of the network to INT8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pair of operand types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one type for inputs and outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the type in a QUANTIZE operator of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one scale a tensor, and a zero point within its type (0 for INT16)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shape that is known before the model runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model with a fixed input shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 B to {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove empty tensors, and make huge ones smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state that only one fused LSTM touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the state as an input and an output of the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape that follows from the operands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratio of input to output scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a positive ratio below 2^15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate the model with data that exercises this operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of NPU operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller batch, fewer time steps or fewer indices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze it when exporting the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fused activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NONE, or a ReLU on 8- or 16-bit arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the activation an operator of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its default value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the model without this option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INT8 or INT4 with signed data and UINT8 with UINT8, scaled by tensor or by output channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize the weights to INT8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zero point of the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0, or for UINT8 and matrix products one value within the type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize the weights symmetrically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of one channel&apos;s absolute weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce the size of the layer&apos;s input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an integer of at most {0} bits for each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate again: the weights of this channel are probably all near zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shorter side of {0} and an area of {1} for a convolution, {2} and {3} for a pooling, and an area of {4} for an INT16 average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use two layers with smaller windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {0} a side, and less than the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use VALID padding after a PAD operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {0} for a sum, {1} for an index, {2} for a norm and {3} for a product of two INT16 matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the axis in two, and combine the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantization of an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that of the output, unless both are UINT8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a QUANTIZE operator before that input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a function of one 8-bit tensor, with constants that hold one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize its input and its output to INT8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest step of the function&apos;s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most 32767</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow the range of the input, or widen that of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rounding of the sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounding that one integer multiplier reproduces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use MEAN, or change the output scale slightly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INT8 data, or a small power of two as the factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize by 2, 4 or 8, or use the nearest neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LSTM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four gates, TANH and an INT16 cell, with no peepholes, projection or layer normalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a standard LSTM layer, or export it unrolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is {1}, but the NPU needs {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina has no reference kernel for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reference kernel takes these types or this quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its operands are missing, too large, or not of the shapes that the file states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reference kernel takes these options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an axis, an index or a divisor is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block {0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} repeated blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be unpacked: the model&apos;s zip archive is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The C array is cut short: the file ends before its closing brace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export or download the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The C array is damaged: line {0} holds something that is not a byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model with compressed tensors cannot be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the model before it is compressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compiled model cannot be edited: its commands hold the tensors&apos; addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the original model, and compile it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no operator #{0}: the model has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot end there: no operator with an output is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no float input or output that it merely converts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter.from_keras_model, and open the .tflite file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the PyTorch model with litert-torch, and open the .tflite file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it to TFLite, for instance with onnx2tf, and open the .tflite file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Keras archive, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a PyTorch archive, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a zip archive, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it, and open the .tflite file in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is compressed with gzip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a LiteRT-LM bundle, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a protocol buffer, probably a TensorFlow SavedModel, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter, and open the .tflite file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an ONNX model, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a TensorFlow GraphDef, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an HDF5 file, such as a Keras model, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a TOSA graph, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the .tflite file that it was made from, or compile it with Vela.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an ExecuTorch program, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an ONNX Runtime model, not a TFLite model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a GGUF or safetensors file, which holds weights and no graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a NumPy array, not a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a .tflite or .circle file, or a C array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or download the raw file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an HTML web page, not a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the raw file, not its page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is text, and no C array in it holds a TFLite or Circle model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too short to be a model: it ends after {0} bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is UTF-16 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it holds a C array, save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros, as an unfinished download does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a TFLite or Circle model: it lacks the identifier TFL3 or CIR0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is truncated or damaged: an offset or length in it leads outside the file&apos;s {0} bytes, or to no valid table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has {0} {1}; the limit is {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgraphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model repeats its lists so often that it exceeds the limit on memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is truncated: a buffer of {0} bytes at offset {1} lies past the end of the file, which has {2} bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor #{0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A metadata entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} refers to buffer {1}, which does not exist: the model has {2} buffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dimensions in one tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator #{0} refers to operator code {1}, which does not exist: the model has {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor has {0} values; at most {1} can be expanded at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .npy file&apos;s header is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the array again with numpy.save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .npy file holds elements of type &quot;{0}&quot;, which no tensor has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the array with astype to little-endian integers or floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a NumPy .npy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .npy file is truncated: {0} bytes are too few for {1} of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} refers to tensor {1}, which does not exist: the subgraph has {2} tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} refers to subgraph {1}, which does not exist: the model has {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input or output of subgraph {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantization of tensor {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature &quot;{0}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its traversal order or its blocks do not match its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sizes, segments or indices of its level {0} do not match its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its buffer holds fewer than its {0} stored values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparse tensor cannot be expanded: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor holds no numbers that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor has more blocks than scales or zero points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor holds {0}, not integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The string tensor is damaged: its offsets lead outside its buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot be written: number {0} of {1} is from a newer schema, and would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina cannot compile for an Ethos-U85. It opens files that were compiled for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no accelerator named &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No block of this {0} operation fits the NPU&apos;s shared buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no [Board] section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass a vendor&apos;s file with --config, and name its NPU with --accelerator-config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: the [Board] section has no {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was saved by a newer Carina.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board named &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board&apos;s name needs a letter or a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is the name of a preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your board another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot remove the board {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved board named &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command stream gives {0} the reserved mode {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command stream has a strided transfer, which Carina cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NPU register {0} cannot hold {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command stream needs {0}, but the NPU takes at most {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver payload has the COP2 format. Carina reads COP1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver payload does not start with COP1, or is not a whole number of words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver payload has the action {0}, which the driver refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver payload is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver payload must have one command stream, after its configuration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command stream has the unknown command {0} at word {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command stream ends in the middle of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: the section [{2}] is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: the key {2} is unknown, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration has no section [{0}{1}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a section, such as {0}{1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a section that does not inherit from this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section {0}, on line {1}, has no {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sram, Dram, OnChipFlash or OffChipFlash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration offers several choices: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no sections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axi0 or Axi1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one with --system-config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one with --memory-mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory mode {0} keeps SRAM as a cache, which Carina uses only on an Ethos-U65. The whole arena lies in {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system {0} has no {1}, so the estimate takes that memory to be faster than it may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system {0} has a clock of {1} Hz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the clock in hertz, such as 400e6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} of the system {1} has a figure out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clock scale lies from {0} to {1}, a burst is at least 1 byte, and no figure is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ports of the system {0} have {1}, so they must have the same figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory mode {0} puts the arena in the {1} of {2}, which cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Shared_Sram or Sram_Only, or a system with DRAM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory mode {0} puts the cache in the {1} of {2}, but it must be in Sram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory mode {0} keeps SRAM as a cache, which Carina uses only on an Ethos-U65.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Shared_Sram or Sram_Only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The options of an ethos-u operator must be the flexbuffer integer 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ethos-u operator lacks its payload, constants, scratch or another operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arena plan does not list the model&apos;s {0} tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arena plan has a negative offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has commands for both {0} and {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a section name, such as [System_Config.My_Board], must come first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a section name, a comment or KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the section name has no closing bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the section [{0}] was already given on line {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file may have at most {0} sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was already given on line {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a section may have at most {0} keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: {2} is &quot;{3}&quot;, but must be {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the comment on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not UTF-8 text: it is binary, or was saved as UTF-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the configuration file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensors &quot;{0}&quot; and &quot;{1}&quot; are live together, and share bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It writes over &quot;{0}&quot;, which is read later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads &quot;{0}&quot;, which the delegate passes on only if it is an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of the {1} bytes of &quot;{2}&quot; are never written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite Micro may put this operator&apos;s work buffer on the state &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; shares bytes with a state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the first subgraph, TFLite Micro may not find the unplanned state &quot;{0}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot take {0} input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its inputs are {0} and {1}, but must be equally wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 32 bits or two cores, its input must be NHWC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clamp runs from {0} down to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sum of 32-bit input cannot use 40-bit accumulators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses floating-point accumulators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A maximum or a padded average may ignore its output scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input of type {0} has the zero point {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It writes one channel, not {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its padding leaves no input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A padded average is at most 8x8, not {0}x{1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its kernel spans {0}x{1}, which is over {2} rows or {3} taps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a stride of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It upscales the input of an elementwise or strided operation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A base or stride of its {0} is not a multiple of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its {0} stream has {1} bytes for {2} channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base or length of its {0} stream is not a multiple of 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its block of {0}x{1}x{2} is not a whole number of micro-blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cuts {0} channels into blocks of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its {0} needs {1} banks, but has {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input buffer ends at bank {0}, past the accumulators or the last bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its accumulators end at bank {0} of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its buffers reach into the table banks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its accumulators start at bank {0}, in the middle of a granule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table of {0} bytes does not fit from slot {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends on {0}, which the stream has not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has reserved bits set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} asks for something that this NPU lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dilated kernel cannot span an even size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input and output differ in depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for 4x4 sub-kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver takes an interrupt for the end of the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream does not end with its only STOP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address or the length is not a multiple of 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves no bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads the shared buffer, or writes it outside the table banks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TFLite an operator never becomes ready: it reads what it, or a later one, writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a delegate TFLite runs operator {0} early, and the plan does not hold in that order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delegate finds the plan of the first subgraph only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has {0} inputs and {1} outputs; the delegate has room for {2} of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses region {0}, which the delegate&apos;s firmware does not pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable is read before CALL_ONCE has assigned it, which TFLite refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands are for {0}, which Carina cannot check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands are for architecture {0}.{1}, but the NPU has 1.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration word is not that of an {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command stream is longer than {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite Micro refuses a builtin operator that has custom options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TFLite Micro refuses the intermediate tensor &quot;{0}&quot;, since it is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is declared with {1} bytes, but holds {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ethos-u operators must share one tensor of constants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is stored outside the flatbuffer, where TFLite Micro does not look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scratch tensor is not planned at the start of the arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; has no place in the arena plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has {0} arena plans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was compiled for {0}, so the driver of an {1} refuses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fast scratch has {0}, and the driver refuses it on a board with {1} of cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file needs a cache apart from its arena, which the memory mode {0} lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command {0} ({1}): {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its {0} covers bytes {1} to {2} of region {3}, which has {4}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its {0} has too many separate pieces to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It writes to region {0}, which is constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its source and destination overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights or scales come from an operation that may still run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its {0} shares bytes with the {1} of command {2}, which may still run; {3} {4} is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its block dependency lets it overwrite a table that is still in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but its input allows {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No transfer has loaded all of its table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table has been used as buffer space since it was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation without a table has run since its table was loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its strides or tiles put several outputs on the same bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It overwrites part of its {0} before reading it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output overlaps its {0}, though only behind the reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight stream is damaged: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight stream does not hold the {0} values that its operation reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no end mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slice has a reserved coding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slice lacks its palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends in the middle of a slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a weight is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation&apos;s weights or scales lie outside their region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight stream has values where its operation expects padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation has no scale record for channel {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale record of channel {0} has its reserved bits set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan has {0} offsets for {1} blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block {0} is misaligned or outside the arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks {0} and {1} share bytes during step {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model computes in floating point, and the NPU only in integers. So its {0} operators run on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantize it to int8, activations included. In TFLiteConverter, set optimizations to [tf.lite.Optimize.DEFAULT], give a representative_dataset, set target_spec.supported_ops to [tf.lite.OpsSet.TFLITE_BUILTINS_INT8], and set inference_input_type and inference_output_type to tf.int8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model takes or gives floats, which the CPU converts: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip the float edges, and pass quantized values with the scale and zero point that the firmware header gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} runs on the CPU. {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} run on the CPU, for one cause. The first: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model ends on the CPU, with {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the model at operators {0}, and do the rest in the application, for only the results that it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NPU works on channels in groups of up to 16, so {0} channels are padded to {1}. Layers with such a count: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the count is free, train with a multiple of 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers wait for their weights from {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the model in faster memory, or give these layers fewer weights. Pruned and clustered weights compress better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s compiler left it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file was compiled for the {0}, and the target has the {1}. The driver refuses a file for another NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile the original model for the {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of the {0}, so it shows the plan but no cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file uses a separate cache, which the memory mode {0} does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Dedicated_Sram mode, or compile the original again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rough CPU cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} against {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware could not run this model: TFLite Micro has no kernel for {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the operator, or end the model before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in blocks, or custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} scales on axis {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale {0}, zero point {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, {1} MB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SRAM budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size wished for the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU time, estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ({1} cycles)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time, rough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} on a {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU, {2} folded away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In memory at the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SRAM against cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ({1} bytes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor arena is {0}: {1} of planned tensors, and {2} that TFLite Micro takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this memory mode the arena is in {0}, and the SRAM holds only the NPU&apos;s cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this memory mode the NPU reads the model through its SRAM port, so the model&apos;s {0} count as SRAM too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the peak, {0} are in use:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak is at operator {0}, with {1} in use:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} for {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest SRAM that any schedule reaches is {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That fits: choose the fastest schedule that fits, or the smallest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go lower, change the model: a smaller input, or fewer channels at the peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs {0} of SRAM, which is {1} over the budget of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs {0} of flash, which is {1} over the budget of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace these operators, end the model before them, or register kernels of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs {0} of SRAM, which leaves {1} of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs {0} of flash, which leaves {1} of {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs {0} of SRAM and {1} of flash. No budget is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the flash, {0} are the NPU&apos;s weights and tables, and {1} its commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on-chip flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off-chip flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAC array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight decoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>staged weights of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a work buffer of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolling rows of tensor {0}, {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state tensor {0}, {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor {0}, {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of SRAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} NPU cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roughly {0} CPU cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves {0}; costs {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (by compiling the change).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (estimated).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiled file does not run {0} unchanged on the CPU, and there is nothing to compare it with: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results differ, but the reference kernel of {0} overflows on this input or refuses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows in tensor {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs depend on memory that nothing has written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was not run: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1} values differ, by up to {2}; at [{3}] the simulation gives {4} and the reference {5}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of subgraph {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights are not those of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight {0} is {1} in the model and {2} in the compiled file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bias is {0} in the model and {1} in the compiled file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scale is {0} &gt;&gt; {1} in the model and {2} &gt;&gt; {3} in the compiled file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} differs in output channel {1}: {2}, at {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, from {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} differs: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first operator that differs is {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first operator whose result is not found is {0}. It is wrong, or fused with a later one up to {1}, where {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>command {0} of {1} ({2})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its arena of {0} is too large to simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pooling window holds nothing but padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sum over the depth is known only for one output channel and a 1x1 kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an elementwise operation is known only without padding and upscaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it reaches bytes {0} to {1} of region {2}, which has {3}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a feature map of {0}x{1}x{2} is empty or too large to simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it writes to region {0}, which is constant or missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no table is known that turns {0} into {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input {0} is {1}, which cannot hold the {2} values of its array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the array in the input&apos;s type, or as float32 with the real values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of {0} is too large to simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s inputs number {0}, and the arrays given {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one .npy file for each input, in the model&apos;s order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input {0} has the shape {1}, and its array {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrays hold different numbers of inferences: {0} and {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgraph {0} passes {1} tensors where {2} are expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no subgraph {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its control flow does not end within {0} calls, nested at most {1} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} lacks an operand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files differ in how many inputs or outputs they have: {0} and {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} with scale {1} and zero point {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor {0} is {1} in the model and {2} in the compiled file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiled file lacks the signature {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking legality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina simulates the Ethos-U55 and U65, and this file is for the {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on 1 input, by simulation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on {0} inputs, by simulation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, and the CPU operators are unchanged. Left out, with no kernel here: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Left out: {1}, which stays on the CPU and has no kernel here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} Left out: {1} and {2} more, which stay on the CPU and have no kernel here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not match the reference kernels. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a legal file for the NPU: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not be checked: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model to compare with is itself compiled for an NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the original model first, and the compiled file second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is already compiled: it has an ethos-u operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile the model that it was made from, or inspect this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no operator {0} to pin to the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arena cache size of {0} bytes cannot be met: the smallest schedule needs {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --sram to make a limit that fails the build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest schedule needs less SRAM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fastest schedule needs fewer cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some operators are pinned to the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the NPU take them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is not compiled: it has no ethos-u operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one such as 524288, 512K, 512KiB or 1.5M.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {0}: it is the model that was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension of {0} names no report format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use .html, .json, .csv or .txt. The window also exports PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no compiled model to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compiled model cannot be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the model that it was compiled from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no operator {0}: the model has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board named &quot;{0}&quot; is saved already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no usable [System_Config] section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry &quot;{0}&quot; is missing or has a wrong value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not JSON: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its format version is {0}, and this Carina reads {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph is too large for a {0} file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold it first, or export it as SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no graph to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the PDF</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
