<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>carina::ui::AccuracyView</name>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Drop data on a float model to quantize it. For an integer model, drop data and then choose Data → Compare With the Float Model.</source>
        <translation>Ziehen Sie Daten auf ein Float-Modell, um es zu quantisieren. Bei einem Ganzzahlmodell ziehen Sie Daten darauf und wählen dann Daten → Mit dem Float-Modell vergleichen.</translation>
    </message>
    <message>
        <source>Blame for the error</source>
        <translation>Anteil am Fehler</translation>
    </message>
    <message>
        <source>Each operator alone</source>
        <translation>Jeder Operator allein</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>Aufgelaufen</translation>
    </message>
    <message>
        <source>Saturated values</source>
        <translation>Gesättigte Werte</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Signal over error, dB</source>
        <translation>Signal zu Fehler, dB</translation>
    </message>
    <message>
        <source>Most to blame</source>
        <translation>Größter Anteil</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardActions</name>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Board</translation>
    </message>
    <message>
        <source>Write Board &amp;Tests…</source>
        <translation>Board-&amp;Tests schreiben…</translation>
    </message>
    <message>
        <source>Read Board &amp;Log…</source>
        <translation>Board-&amp;Protokoll lesen…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Board Tests</source>
        <translation>Ordner für die Board-Tests wählen</translation>
    </message>
    <message>
        <source>Cannot write the board tests: %1</source>
        <translation>Die Board-Tests können nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Saved %1 tests for the %2 in %3. board_test_notes.md says how to run them.</source>
        <translation>%1 Tests für die %2 in %3 gespeichert. board_test_notes.md erklärt, wie sie ausgeführt werden.</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>Writing the board tests</source>
        <translation>Board-Tests werden geschrieben</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardEditor</name>
    <message>
        <source>Edit Board</source>
        <translation>Board bearbeiten</translation>
    </message>
    <message>
        <source>Save as Your Own Board</source>
        <translation>Als eigenes Board speichern</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Mein Board</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>Mein %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation>NPU-Takt</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU clock</source>
        <translation>CPU-Takt</translation>
    </message>
    <message>
        <source>SRAM for a model</source>
        <translation>SRAM für ein Modell</translation>
    </message>
    <message>
        <source>Flash for a model</source>
        <translation>Flash für ein Modell</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>Speichermodus</translation>
    </message>
    <message>
        <source>Memory behind the NPU&apos;s two ports</source>
        <translation>Speicher an den beiden Ports der NPU</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Clock scale</source>
        <translation>Taktfaktor</translation>
    </message>
    <message>
        <source>Burst, in bytes</source>
        <translation>Burst in Bytes</translation>
    </message>
    <message>
        <source>Read latency, in cycles</source>
        <translation>Leselatenz in Zyklen</translation>
    </message>
    <message>
        <source>Write latency, in cycles</source>
        <translation>Schreiblatenz in Zyklen</translation>
    </message>
    <message>
        <source>Reads in flight</source>
        <translation>Offene Lesezugriffe</translation>
    </message>
    <message>
        <source>Peak bandwidth</source>
        <translation>Spitzenbandbreite</translation>
    </message>
    <message>
        <source>Port %1: %2</source>
        <translation>Port %1: %2</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>Board löschen</translation>
    </message>
    <message>
        <source>Delete the board “%1”?</source>
        <translation>Das Board „%1“ löschen?</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardLogDialog</name>
    <message>
        <source>The board&apos;s output</source>
        <translation>Ausgabe des Boards</translation>
    </message>
    <message>
        <source>The self-test&apos;s result</source>
        <translation>Ergebnis des Selbsttests</translation>
    </message>
    <message>
        <source>Read Board Log</source>
        <translation>Board-Protokoll lesen</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Run the firmware bundle&apos;s self-test on your board. Then paste what the board printed here, or open a file that holds it.</source>
        <translation>Führen Sie den Selbsttest des Firmware-Pakets auf Ihrem Board aus. Fügen Sie dann die Ausgabe des Boards hier ein, oder öffnen Sie eine Datei, die sie enthält.</translation>
    </message>
    <message>
        <source>Open a Board Log</source>
        <translation>Board-Protokoll öffnen</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt);;All files (*)</source>
        <translation>Protokolle (*.log *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>carina::ui::BoardsView</name>
    <message>
        <source>The model on every board</source>
        <translation>Das Modell auf jedem Board</translation>
    </message>
    <message>
        <source>The boards appear here once the inputs have their sizes.</source>
        <translation>Die Boards erscheinen hier, sobald die Eingaben ihre Größen haben.</translation>
    </message>
    <message>
        <source>Compiling for every board…</source>
        <translation>Wird für jedes Board kompiliert…</translation>
    </message>
    <message>
        <source>The search did not finish.</source>
        <translation>Die Suche wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>As int8 it would fit %1 of %2 boards. Click one to choose it.</source>
        <translation>Als int8 würde es auf %1 von %2 Boards passen. Ein Klick wählt ein Board.</translation>
    </message>
    <message>
        <source>It fits %1 of %2 boards. Click one to choose it.</source>
        <translation>Es passt auf %1 von %2 Boards. Ein Klick wählt ein Board.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>Nicht kompilierbar</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Geschätzte Zeit</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
</context>
<context>
    <name>carina::ui::Breadcrumb</name>
    <message>
        <source>Subgraph</source>
        <translation>Teilgraph</translation>
    </message>
    <message>
        <source>Go to another subgraph</source>
        <translation>Zu einem anderen Teilgraphen wechseln</translation>
    </message>
    <message>
        <source>Operators: %1</source>
        <translation>Operatoren: %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::CommandsView</name>
    <message>
        <source>Filter commands</source>
        <translation>Befehle filtern</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command details</source>
        <translation>Befehlsdetails</translation>
    </message>
    <message>
        <source>The NPU&apos;s commands appear here once the model is compiled.</source>
        <translation>Die Befehle der NPU erscheinen hier, sobald das Modell kompiliert ist.</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation>Nichts in diesem Modell läuft auf der NPU.</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an %1.</source>
        <translation>Carina kann die Befehle einer %1 nicht dekodieren.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Choose a command to see its fields and its register writes.</source>
        <translation>Wählen Sie einen Befehl, um seine Felder und Registerzugriffe zu sehen.</translation>
    </message>
    <message>
        <source>Register writes</source>
        <translation>Geschriebene Register</translation>
    </message>
</context>
<context>
    <name>carina::ui::CompareView</name>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Only changes</source>
        <translation>Nur Änderungen</translation>
    </message>
    <message>
        <source>Compared totals</source>
        <translation>Verglichene Summen</translation>
    </message>
    <message>
        <source>Compared operators</source>
        <translation>Verglichene Operatoren</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Change a setting to see here what it changes, or choose another model to compare with.</source>
        <translation>Ändern Sie eine Einstellung, um hier ihre Wirkung zu sehen, oder wählen Sie ein anderes Modell zum Vergleich.</translation>
    </message>
    <message>
        <source>The compile before</source>
        <translation>Das vorige Kompilat</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>dieses</translation>
    </message>
    <message>
        <source>The totals and the settings are the same.</source>
        <translation>Summen und Einstellungen sind gleich.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>How much the SRAM, the flash and the time may grow</source>
        <translation>Wie stark SRAM, Flash und Zeit wachsen dürfen</translation>
    </message>
    <message>
        <source>May grow freely</source>
        <translation>Darf beliebig wachsen</translation>
    </message>
    <message>
        <source>May grow by</source>
        <translation>Darf wachsen um</translation>
    </message>
    <message>
        <source>The SRAM, the flash and the time are within the tolerance.</source>
        <translation>SRAM, Flash und Zeit liegen innerhalb der Toleranz.</translation>
    </message>
</context>
<context>
    <name>carina::ui::CyclesView</name>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation>Engpass: %1</translation>
    </message>
    <message>
        <source>NPU cycles by operator</source>
        <translation>NPU-Zyklen je Operator</translation>
    </message>
    <message>
        <source>NPU cycles by command</source>
        <translation>NPU-Zyklen je Befehl</translation>
    </message>
    <message>
        <source>CPU cycles by operator</source>
        <translation>CPU-Zyklen je Operator</translation>
    </message>
    <message>
        <source>MACs by operator</source>
        <translation>MACs je Operator</translation>
    </message>
    <message>
        <source>Carina cannot estimate cycles for an %1.</source>
        <translation>Carina kann für eine %1 keine Zyklen schätzen.</translation>
    </message>
    <message>
        <source>These operators have no multiply-accumulates.</source>
        <translation>Diese Operatoren haben keine MAC-Operationen.</translation>
    </message>
    <message>
        <source>Commands that take time, in order</source>
        <translation>Befehle, die Zeit kosten, der Reihe nach</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>%1 multiply-accumulates</source>
        <translation>%1 MAC-Operationen</translation>
    </message>
    <message>
        <source>Roughly %1 cycles, or %2 on the %3: good for ranking, not for timing</source>
        <translation>Grob %1 Zyklen oder %2 auf dem %3: taugt zum Vergleich, nicht als Zeitmessung</translation>
    </message>
    <message>
        <source>An estimated %1 cycles, or %2 at %3 MHz</source>
        <translation>Geschätzt %1 Zyklen oder %2 bei %3 MHz</translation>
    </message>
    <message>
        <source>Cycles and MACs appear here once the inputs have sizes.</source>
        <translation>Zyklen und MACs erscheinen hier, sobald die Eingaben Größen haben.</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataActions</name>
    <message>
        <source>&amp;Data</source>
        <translation>D&amp;aten</translation>
    </message>
    <message>
        <source>&amp;Run on Data…</source>
        <translation>Mit Daten &amp;ausführen…</translation>
    </message>
    <message>
        <source>&amp;Quantize…</source>
        <translation>&amp;Quantisieren…</translation>
    </message>
    <message>
        <source>Compare With the &amp;Float Model…</source>
        <translation>Mit dem &amp;Float-Modell vergleichen…</translation>
    </message>
    <message>
        <source>The Float Model</source>
        <translation>Das Float-Modell</translation>
    </message>
    <message>
        <source>%1 is data. Open a model first, and then drop the data on it.</source>
        <translation>%1 enthält Daten. Öffnen Sie zuerst ein Modell, und ziehen Sie dann die Daten darauf.</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataDialog</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Activations in int16</source>
        <translation>Aktivierungen in int16</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Run on Data</source>
        <translation>Mit Daten ausführen</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Pixels from -1 to 1</source>
        <translation>Pixel von -1 bis 1</translation>
    </message>
    <message>
        <source>Pixels from 0 to 1</source>
        <translation>Pixel von 0 bis 1</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>As for ImageNet in PyTorch</source>
        <translation>Wie für ImageNet in PyTorch</translation>
    </message>
    <message>
        <source>Choose a usual one</source>
        <translation>Eine übliche wählen</translation>
    </message>
    <message>
        <source>Scale the data as it was scaled for training. The input is (value - mean) / deviation, and pixels run from 0 to 255.</source>
        <translation>Skalieren Sie die Daten wie beim Training. Die Eingabe ist (Wert - Mittelwert) / Abweichung, und Pixel reichen von 0 bis 255.</translation>
    </message>
    <message>
        <source>Each sample&apos;s class</source>
        <translation>Klasse jedes Beispiels</translation>
    </message>
    <message>
        <source>Names of the classes</source>
        <translation>Namen der Klassen</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Choose a file or a folder of data.</source>
        <translation>Wählen Sie eine Datei oder einen Ordner mit Daten.</translation>
    </message>
    <message>
        <source>Optional: a text file, one on each line</source>
        <translation>Optional: eine Textdatei, ein Eintrag je Zeile</translation>
    </message>
</context>
<context>
    <name>carina::ui::DataView</name>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Das Beispiel</translation>
    </message>
    <message>
        <source>Top classes</source>
        <translation>Beste Klassen</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Drop a picture, a folder of pictures, a .npy or a .npz to run the model on it.</source>
        <translation>Ziehen Sie ein Bild, einen Bilderordner, eine .npy oder eine .npz hierher, um das Modell damit auszuführen.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Top class</source>
        <translation>Beste Klasse</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>From %1 (dark) to %2 (bright): %3</source>
        <translation>Von %1 (dunkel) bis %2 (hell): %3</translation>
    </message>
</context>
<context>
    <name>carina::ui::Document</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>the sample</source>
        <translation>das Beispiel</translation>
    </message>
    <message>
        <source>Decoding the commands</source>
        <translation>Befehle werden dekodiert</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Cannot verify: %1</source>
        <translation>Verifizieren nicht möglich: %1</translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation>Empfehlungen messen</translation>
    </message>
    <message>
        <source>Cannot measure the advice: %1</source>
        <translation>Die Empfehlungen lassen sich nicht messen: %1</translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation>Abwägung berechnen</translation>
    </message>
    <message>
        <source>Cannot find the trade-off: %1</source>
        <translation>Die Abwägung lässt sich nicht berechnen: %1</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Cannot compare: %1</source>
        <translation>Vergleich nicht möglich: %1</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>Neuer Tab</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Daten werden gelesen</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Modell wird ausgeführt</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>Genauigkeit wird gemessen</translation>
    </message>
    <message>
        <source>Quantizing</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>A tab cannot be opened again. %1</source>
        <translation>Ein Tab lässt sich nicht wieder öffnen. %1</translation>
    </message>
    <message>
        <source>Cannot save: %1</source>
        <translation>Speichern nicht möglich: %1</translation>
    </message>
    <message>
        <source>Trying every board</source>
        <translation>Alle Boards werden ausprobiert</translation>
    </message>
    <message>
        <source>Cannot try the boards: %1</source>
        <translation>Die Boards lassen sich nicht ausprobieren: %1</translation>
    </message>
</context>
<context>
    <name>carina::ui::DocumentView</name>
    <message>
        <source>subgraph %1</source>
        <translation>Teilgraph %1</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
</context>
<context>
    <name>carina::ui::Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Compiled Model…</source>
        <translation>&amp;Kompiliertes Modell…</translation>
    </message>
    <message>
        <source>&amp;Firmware Bundle…</source>
        <translation>&amp;Firmware-Paket…</translation>
    </message>
    <message>
        <source>Report as &amp;HTML…</source>
        <translation>Bericht als &amp;HTML…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Report as &amp;PDF…</source>
        <translation>Bericht als &amp;PDF…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Report as &amp;JSON…</source>
        <translation>Bericht als &amp;JSON…</translation>
    </message>
    <message>
        <source>JSON document (*.json)</source>
        <translation>JSON-Dokument (*.json)</translation>
    </message>
    <message>
        <source>&amp;Operators as CSV…</source>
        <translation>&amp;Operatoren als CSV…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Tensors as CSV…</source>
        <translation>&amp;Tensoren als CSV…</translation>
    </message>
    <message>
        <source>&amp;Graph as Picture…</source>
        <translation>&amp;Graph als Bild…</translation>
    </message>
    <message>
        <source>Export the Compiled Model</source>
        <translation>Kompiliertes Modell exportieren</translation>
    </message>
    <message>
        <source>C array (*.cc *.c *.h)</source>
        <translation>C-Array (*.cc *.c *.h)</translation>
    </message>
    <message>
        <source>Choose a Folder for the Firmware Bundle</source>
        <translation>Ordner für das Firmware-Paket wählen</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Export the Graph</source>
        <translation>Graph exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Cannot export: %1</source>
        <translation>Export nicht möglich: %1</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>%1 wurde in %2 gespeichert</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>Copy of the Opened &amp;Model…</source>
        <translation>Kopie des geöffneten &amp;Modells…</translation>
    </message>
    <message>
        <source>Was this file compiled for the memory mode %1?</source>
        <translation>Wurde diese Datei für den Speichermodus %1 kompiliert?</translation>
    </message>
    <message>
        <source>The file does not say. If it was not, cancel, and choose its mode in the toolbar.</source>
        <translation>Die Datei gibt es nicht an. Falls nicht, brechen Sie ab und wählen Sie ihren Modus in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Export this model all the same?</source>
        <translation>Dieses Modell trotzdem exportieren?</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>carina::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>Details des Befunds</translation>
    </message>
    <message>
        <source>Nothing wrong was found in this model.</source>
        <translation>In diesem Modell wurde nichts beanstandet.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Save Outputs…</source>
        <translation>Ausgaben speichern…</translation>
    </message>
    <message>
        <source>Apply and Save As…</source>
        <translation>Anwenden und speichern unter…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Simulated outputs</source>
        <translation>Simulierte Ausgaben</translation>
    </message>
    <message>
        <source>Save Outputs</source>
        <translation>Ausgaben speichern</translation>
    </message>
    <message>
        <source>Saved the outputs in %1.</source>
        <translation>Die Ausgaben wurden in %1 gespeichert.</translation>
    </message>
    <message>
        <source>At the peak</source>
        <translation>An der Spitze</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>SRAM and time</source>
        <translation>SRAM und Zeit</translation>
    </message>
    <message>
        <source>Give the size that the application will use.</source>
        <translation>Geben Sie die Größe an, die die Anwendung verwenden wird.</translation>
    </message>
    <message>
        <source>Set Input Sizes…</source>
        <translation>Eingabegrößen festlegen…</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPage</name>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>Farbe nach Art</translation>
    </message>
    <message>
        <source>Colour by placement</source>
        <translation>Farbe nach Zuordnung</translation>
    </message>
    <message>
        <source>Colour by cycles</source>
        <translation>Farbe nach Zyklen</translation>
    </message>
    <message>
        <source>Colour by MACs</source>
        <translation>Farbe nach MACs</translation>
    </message>
    <message>
        <source>Colour by constants</source>
        <translation>Farbe nach Konstanten</translation>
    </message>
    <message>
        <source>Colour by activations</source>
        <translation>Farbe nach Aktivierungen</translation>
    </message>
    <message>
        <source>NPU cycles, estimated</source>
        <translation>NPU-Zyklen, geschätzt</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>of constants</source>
        <translation>an Konstanten</translation>
    </message>
    <message>
        <source>read and written</source>
        <translation>gelesen und geschrieben</translation>
    </message>
    <message>
        <source>Colour by blame for error</source>
        <translation>Nach Anteil am Fehler färben</translation>
    </message>
    <message>
        <source>of the error</source>
        <translation>des Fehlers</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphPanel</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>Der Graph wird angeordnet…</translation>
    </message>
    <message>
        <source>This subgraph is empty.</source>
        <translation>Dieser Teilgraph ist leer.</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Eingeklappt</translation>
    </message>
    <message>
        <source>Double-click to unfold. Backspace folds it again.</source>
        <translation>Doppelklick klappt aus, die Rücktaste wieder ein.</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphTools</name>
    <message>
        <source>Left to Right</source>
        <translation>Von links nach rechts</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>In Fenster einpassen</translation>
    </message>
    <message>
        <source>Fold Nothing</source>
        <translation>Nichts einklappen</translation>
    </message>
    <message>
        <source>Fold Repeated Blocks</source>
        <translation>Wiederholte Blöcke einklappen</translation>
    </message>
    <message>
        <source>Fold by Name Scope</source>
        <translation>Nach Namensraum einklappen</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Einklappen</translation>
    </message>
</context>
<context>
    <name>carina::ui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
</context>
<context>
    <name>carina::ui::HistogramPlot</name>
    <message>
        <source>Histogram of the values</source>
        <translation>Histogramm der Werte</translation>
    </message>
    <message>
        <source>Mean %1, σ %2, %3 zero</source>
        <translation>Mittel %1, σ %2, %3 Nullen</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 bis %2: %3</translation>
    </message>
</context>
<context>
    <name>carina::ui::InputSizesDialog</name>
    <message>
        <source>Input Sizes</source>
        <translation>Eingabegrößen</translation>
    </message>
    <message>
        <source>The model leaves these sizes open, and the NPU needs fixed ones. An image is batch × height × width × channels.</source>
        <translation>Das Modell lässt diese Größen offen, die NPU braucht aber feste. Ein Bild ist Batch × Höhe × Breite × Kanäle.</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>Achse %1 von %2</translation>
    </message>
</context>
<context>
    <name>carina::ui::Inspector</name>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>Der Rest wird nicht angezeigt.</translation>
    </message>
</context>
<context>
    <name>carina::ui::Language</name>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>carina::ui::Link</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>carina::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open in a New &amp;Tab…</source>
        <translation>In neuem &amp;Tab öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Use a Vela Con&amp;figuration…</source>
        <translation>Vela-&amp;Konfiguration verwenden…</translation>
    </message>
    <message>
        <source>Use a Vela Configuration</source>
        <translation>Vela-Konfiguration verwenden</translation>
    </message>
    <message>
        <source>Configurations (*.ini);;All files (*)</source>
        <translation>Konfigurationen (*.ini);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Edit &amp;Board…</source>
        <translation>B&amp;oard bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Go to the &amp;Graph</source>
        <translation>Zum &amp;Graphen</translation>
    </message>
    <message>
        <source>&amp;Model Properties</source>
        <translation>&amp;Modelleigenschaften</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Next Model</source>
        <translation>&amp;Nächstes Modell</translation>
    </message>
    <message>
        <source>Pre&amp;vious Model</source>
        <translation>V&amp;origes Modell</translation>
    </message>
    <message>
        <source>G&amp;raph</source>
        <translation>G&amp;raph</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>The language changes when Carina next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Carina.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Carina</source>
        <translation>Über &amp;Carina</translation>
    </message>
    <message>
        <source>Cycles are estimates. Compiled models are checked by simulation, not on silicon.</source>
        <translation>Zyklen sind Schätzungen. Kompilierte Modelle werden durch Simulation geprüft, nicht auf Hardware.</translation>
    </message>
    <message>
        <source>This program uses Qt and QCustomPlot, and is therefore under the GNU General Public License, version 3.</source>
        <translation>Dieses Programm verwendet Qt und QCustomPlot und steht daher unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>About Carina</source>
        <translation>Über Carina</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Set It Aside</source>
        <translation>Beiseitelegen</translation>
    </message>
    <message>
        <source>The file cannot be renamed.</source>
        <translation>Die Datei lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>The old settings are now in %1.</source>
        <translation>Die alten Einstellungen liegen jetzt in %1.</translation>
    </message>
    <message>
        <source>A viewer for TFLite, TOSA, ExecuTorch and Circle models, and a compiler for the Arm Ethos-U55, U65 and U85.</source>
        <translation>Ein Betrachter für TFLite-, TOSA-, ExecuTorch- und Circle-Modelle und ein Compiler für Arm Ethos-U55, U65 und U85.</translation>
    </message>
    <message>
        <source>Drop one file of data at a time, or the folder that holds the pictures.</source>
        <translation>Ziehen Sie jeweils nur eine Datendatei hierher, oder den Ordner mit den Bildern.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>From a &amp;Float Model to a Board</source>
        <translation>Vom &amp;Float-Modell zum Board</translation>
    </message>
    <message>
        <source>The &amp;Window and Its Keys</source>
        <translation>Das Fenster und seine &amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
</context>
<context>
    <name>carina::ui::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>carina::ui::MemoryView</name>
    <message>
        <source>Rolling buffer</source>
        <translation>Ringpuffer</translation>
    </message>
    <message>
        <source>Staged weights</source>
        <translation>Vorgeladene Gewichte</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>Speicherbelegung</translation>
    </message>
    <message>
        <source>Nothing is held in this memory.</source>
        <translation>In diesem Speicher liegt nichts.</translation>
    </message>
    <message>
        <source>NPU cache</source>
        <translation>NPU-Cache</translation>
    </message>
    <message>
        <source>Compiled arena</source>
        <translation>Kompilierte Arena</translation>
    </message>
    <message>
        <source>Without the NPU</source>
        <translation>Ohne NPU</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Step: an NPU operation or a CPU operator</source>
        <translation>Schritt: eine NPU-Operation oder ein CPU-Operator</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Auffüllung</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation>An der Spitze belegt</translation>
    </message>
    <message>
        <source>Live at step %1</source>
        <translation>In Schritt %1 belegt</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>%1 planned; %2 live in %3</source>
        <translation>%1 geplant; %2 belegt in %3</translation>
    </message>
    <message>
        <source>%1: %2 at offset %3</source>
        <translation>%1: %2 bei Offset %3</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>%1 of it pads channels to a multiple of 16</source>
        <translation>Davon füllen %1 die Kanäle auf ein Vielfaches von 16 auf</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1, rows %2 to %3 of %4</source>
        <translation>%1, Zeilen %2 bis %3 von %4</translation>
    </message>
    <message>
        <source>The memory map appears here once the inputs have sizes.</source>
        <translation>Der Speicherplan erscheint hier, sobald die Eingaben Größen haben.</translation>
    </message>
    <message>
        <source>Limit for these buffers: %1</source>
        <translation>Grenze für diese Puffer: %1</translation>
    </message>
    <message>
        <source>%1 planned: %2 live at the peak, and %3 of gaps. The peak is in %4</source>
        <translation>%1 geplant: %2 an der Spitze belegt und %3 Lücken. Die Spitze liegt in %4</translation>
    </message>
    <message>
        <source>%1 live at the peak, in %2</source>
        <translation>%1 an der Spitze belegt, in %2</translation>
    </message>
    <message>
        <source>%1, row %2 of %3</source>
        <translation>%1, Zeile %2 von %3</translation>
    </message>
    <message>
        <source>Work buffer</source>
        <translation>Arbeitspuffer</translation>
    </message>
    <message>
        <source>Arena in float</source>
        <translation>Arena in Float</translation>
    </message>
</context>
<context>
    <name>carina::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelActions</name>
    <message>
        <source>&amp;Compile</source>
        <translation>&amp;Kompilieren</translation>
    </message>
    <message>
        <source>&amp;Compile Now</source>
        <translation>Jetzt &amp;kompilieren</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Compile on Every Chan&amp;ge</source>
        <translation>Bei &amp;jeder Änderung kompilieren</translation>
    </message>
    <message>
        <source>&amp;End the Model Here…</source>
        <translation>Modell hier &amp;enden lassen…</translation>
    </message>
    <message>
        <source>&amp;Strip Float Edges…</source>
        <translation>&amp;Float-Ränder entfernen…</translation>
    </message>
    <message>
        <source>&amp;Pin to the CPU</source>
        <translation>An die &amp;CPU binden</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>Alle Bindungen &amp;lösen</translation>
    </message>
    <message>
        <source>Verify with Your &amp;Inputs…</source>
        <translation>Mit eigenen E&amp;ingaben verifizieren…</translation>
    </message>
    <message>
        <source>Verify Against the &amp;Original…</source>
        <translation>Gegen das &amp;Original verifizieren…</translation>
    </message>
    <message>
        <source>Open the &amp;Result in a New Tab</source>
        <translation>E&amp;rgebnis in neuem Tab öffnen</translation>
    </message>
    <message>
        <source>Data for %1 (%2)</source>
        <translation>Daten für %1 (%2)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>The Model That This File Was Compiled From</source>
        <translation>Das Modell, aus dem diese Datei kompiliert wurde</translation>
    </message>
    <message>
        <source>Input Si&amp;zes…</source>
        <translation>Eingabe&amp;größen…</translation>
    </message>
    <message>
        <source>Try on Every &amp;Board</source>
        <translation>Auf jedem B&amp;oard ausprobieren</translation>
    </message>
</context>
<context>
    <name>carina::ui::ModelSheet</name>
    <message>
        <source>subgraph %1</source>
        <translation>Teilgraph %1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Dateigröße</translation>
    </message>
    <message>
        <source>Compiled for</source>
        <translation>Kompiliert für</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>It checks a delegate&apos;s accuracy, and is no part of inference.</source>
        <translation>Er prüft die Genauigkeit eines Delegates und gehört nicht zur Inferenz.</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>Teilgraphen</translation>
    </message>
    <message>
        <source>operators: %1</source>
        <translation>Operatoren: %1</translation>
    </message>
    <message>
        <source>Signature %1</source>
        <translation>Signatur %1</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>Teilgraph</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>Angehängte Dateien</translation>
    </message>
    <message>
        <source>depend on the input&apos;s size</source>
        <translation>hängen von der Größe der Eingabe ab</translation>
    </message>
    <message>
        <source>In float, on the CPU</source>
        <translation>In Float, auf der CPU</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>NPU cycles</source>
        <translation>NPU-Zyklen</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
</context>
<context>
    <name>carina::ui::NoticeBar</name>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>carina::ui::OperatorSheet</name>
    <message>
        <source>%1 operators</source>
        <translation>%1 Operatoren</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>NPU command</source>
        <translation>NPU-Befehl</translation>
    </message>
    <message>
        <source>An estimated %1 cycles: %2, or %3 of the NPU&apos;s time.</source>
        <translation>Geschätzt %1 Zyklen: %2 oder %3 der NPU-Zeit.</translation>
    </message>
    <message>
        <source>Limited by: %1</source>
        <translation>Engpass: %1</translation>
    </message>
    <message>
        <source>Runs on the CPU</source>
        <translation>Läuft auf der CPU</translation>
    </message>
    <message>
        <source>Roughly %1 CPU cycles, or %2.</source>
        <translation>Grob %1 CPU-Zyklen oder %2.</translation>
    </message>
    <message>
        <source>Folded away</source>
        <translation>Wegoptimiert</translation>
    </message>
    <message>
        <source>Nothing of it is left to run.</source>
        <translation>Davon bleibt nichts auszuführen.</translation>
    </message>
    <message>
        <source>Runs on the NPU</source>
        <translation>Läuft auf der NPU</translation>
    </message>
    <message>
        <source>It takes no cycles of its own.</source>
        <translation>Er kostet keine eigenen Zyklen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Intermediates</source>
        <translation>Zwischenwerte</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Runtimes, at operator version %1</source>
        <translation>Laufzeitumgebungen bei Operatorversion %1</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>The rest is not shown.</source>
        <translation>Der Rest wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>carina::ui::OptionsMenu</name>
    <message>
        <source>Op&amp;tions</source>
        <translation>Op&amp;tionen</translation>
    </message>
    <message>
        <source>Maximum &amp;Block Dependency</source>
        <translation>Maximale &amp;Blockabhängigkeit</translation>
    </message>
    <message>
        <source>Tensor &amp;Alignment</source>
        <translation>Tensor-&amp;Ausrichtung</translation>
    </message>
    <message>
        <source>0: operations never overlap</source>
        <translation>0: Operationen überlappen nie</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>&amp;Raw Format, for ExecuTorch</source>
        <translation>&amp;Rohformat für ExecuTorch</translation>
    </message>
    <message>
        <source>&amp;Optimisations</source>
        <translation>&amp;Optimierungen</translation>
    </message>
    <message>
        <source>Require Every Operator on the &amp;NPU</source>
        <translation>Alle Operatoren auf der &amp;NPU verlangen</translation>
    </message>
    <message>
        <source>No Runtime: Call the &amp;Driver Directly</source>
        <translation>Keine Laufzeit: &amp;Treiber direkt aufrufen</translation>
    </message>
</context>
<context>
    <name>carina::ui::OutlineView</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>Teilgraph</translation>
    </message>
    <message>
        <source>Operators and tensors</source>
        <translation>Operatoren und Tensoren</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Search by name, type or #index</source>
        <translation>Nach Name, Typ oder #Index suchen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Operators (%1)</source>
        <translation>Operatoren (%1)</translation>
    </message>
    <message>
        <source>Tensors (%1)</source>
        <translation>Tensoren (%1)</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>Gespeicherte Form</translation>
    </message>
    <message>
        <source>NPU operations</source>
        <translation>NPU-Operationen</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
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
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>Abwägung</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Operators and Tensors</source>
        <translation>Operatoren und Tensoren</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Lock in Place</source>
        <translation>&amp;Fixieren</translation>
    </message>
    <message>
        <source>&amp;Reset the Arrangement</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Boards</translation>
    </message>
</context>
<context>
    <name>carina::ui::PdfReport</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>%1 more rows are in the JSON report.</source>
        <translation>%1 weitere Zeilen stehen im JSON-Bericht.</translation>
    </message>
    <message>
        <source>Carina %1. Cycles are estimates.</source>
        <translation>Carina %1. Zyklen sind Schätzungen.</translation>
    </message>
    <message>
        <source>The same compile</source>
        <translation>Dieselbe Kompilierung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
</context>
<context>
    <name>carina::ui::Plot</name>
    <message>
        <source>Show All</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Export Plot as Picture…</source>
        <translation>Diagramm als Bild exportieren…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
</context>
<context>
    <name>carina::ui::PreferenceFile</name>
    <message>
        <source>The settings in %1 cannot be used. %2 The file is left as it is, so changes are not remembered.</source>
        <translation>Die Einstellungen in %1 sind unbrauchbar. %2 Die Datei bleibt unverändert, daher werden Änderungen nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>carina::ui::ProjectActions</name>
    <message>
        <source>Save &amp;Project</source>
        <translation>&amp;Projekt speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand Line</source>
        <translation>Als Ko&amp;mmandozeile kopieren</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Carina project (*.carina)</source>
        <translation>Carina-Projekt (*.carina)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>A command needs a file, and this model is not saved yet.</source>
        <translation>Ein Befehl braucht eine Datei, und dieses Modell ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>No file describes this target, so a command needs a project.</source>
        <translation>Keine Datei beschreibt dieses Ziel, daher braucht ein Befehl ein Projekt.</translation>
    </message>
    <message>
        <source>Save Project…</source>
        <translation>Projekt speichern…</translation>
    </message>
</context>
<context>
    <name>carina::ui::QuantizationView</name>
    <message>
        <source>Quantized tensors</source>
        <translation>Quantisierte Tensoren</translation>
    </message>
    <message>
        <source>Form of the values</source>
        <translation>Darstellung der Werte</translation>
    </message>
    <message>
        <source>Scale of each channel</source>
        <translation>Skalierung je Kanal</translation>
    </message>
    <message>
        <source>Real range of each operator&apos;s output</source>
        <translation>Reeller Wertebereich jeder Operatorausgabe</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation>Dequantisiert</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Channel %1: %2</source>
        <translation>Kanal %1: %2</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>Reeller Bereich</translation>
    </message>
    <message>
        <source>%1
%2 to %3</source>
        <translation>%1
%2 bis %3</translation>
    </message>
    <message>
        <source>No activation is quantized. Select an operator to see how its weights are spread.</source>
        <translation>Keine Aktivierung ist quantisiert. Wählen Sie einen Operator, um die Verteilung seiner Gewichte zu sehen.</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Skalierungen</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>What each operator&apos;s output can hold. Select weights to see their values.</source>
        <translation>Was die Ausgabe jedes Operators fassen kann. Wählen Sie Gewichte, um ihre Werte zu sehen.</translation>
    </message>
    <message>
        <source>TOSA keeps its scales in RESCALE operators, and none on tensors. Select an operator to see how its weights are spread.</source>
        <translation>TOSA hält seine Skalen in RESCALE-Operatoren, nicht an den Tensoren. Wählen Sie einen Operator, um die Verteilung seiner Gewichte zu sehen.</translation>
    </message>
</context>
<context>
    <name>carina::ui::SizeEdit</name>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
</context>
<context>
    <name>carina::ui::Table</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export Table as CSV…</source>
        <translation>Tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
</context>
<context>
    <name>carina::ui::TargetBar</name>
    <message>
        <source>The SRAM that the model may use, such as 512 KiB or 1.5M</source>
        <translation>Das SRAM, das das Modell belegen darf, etwa 512 KiB oder 1.5M</translation>
    </message>
    <message>
        <source>Edit Board…</source>
        <translation>Board bearbeiten…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Eigene Boards</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Boards</translation>
    </message>
    <message>
        <source>Arm&apos;s reference systems</source>
        <translation>Referenzsysteme von Arm</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>Using %1 from %2. Such a file does not name the NPU or the SRAM budget, so set those above.</source>
        <translation>%1 aus %2 wird verwendet. Eine solche Datei nennt weder die NPU noch das SRAM-Budget; stellen Sie beides oben ein.</translation>
    </message>
    <message>
        <source>Its other systems are in the list of boards.</source>
        <translation>Ihre übrigen Systeme stehen in der Liste der Boards.</translation>
    </message>
    <message>
        <source>The flash that the compiled model may take</source>
        <translation>Der Flash, den das kompilierte Modell belegen darf</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>The NPU that this file was compiled for</source>
        <translation>Die NPU, für die diese Datei kompiliert wurde</translation>
    </message>
    <message>
        <source>Point of the trade-off</source>
        <translation>Punkt der Abwägung</translation>
    </message>
    <message>
        <source>The %1 is of another family, so the memory system is now Arm&apos;s %2.</source>
        <translation>Die %1 gehört zu einer anderen Familie, daher ist das Speichersystem jetzt Arms %2.</translation>
    </message>
    <message>
        <source>The longest that an inference may take by the estimate, such as 10 ms</source>
        <translation>Die längste geschätzte Dauer einer Inferenz, etwa 10 ms</translation>
    </message>
    <message>
        <source>The memory mode: where the weights and the arena lie</source>
        <translation>Der Speichermodus: wo Gewichte und Arena liegen</translation>
    </message>
    <message>
        <source>The goal of the schedule</source>
        <translation>Das Ziel des Ablaufplans</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>carina::ui::TensorSheet</name>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Shape signature</source>
        <translation>Formsignatur</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>variable, kept between inferences</source>
        <translation>Variable, bleibt zwischen Inferenzen erhalten</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>Datendatei</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Real range</source>
        <translation>Reeller Bereich</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>%1, along dimension %2</source>
        <translation>%1, entlang Dimension %2</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Skalierungen</translation>
    </message>
    <message>
        <source>Zero points</source>
        <translation>Nullpunkte</translation>
    </message>
    <message>
        <source>Scale, or step</source>
        <translation>Skalierung (Schritt)</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>Calibrated on</source>
        <translation>Kalibriert auf</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>benutzerdefiniert</translation>
    </message>
    <message>
        <source>blockwise</source>
        <translation>blockweise</translation>
    </message>
    <message>
        <source>along several axes</source>
        <translation>entlang mehrerer Achsen</translation>
    </message>
    <message>
        <source>microscaling</source>
        <translation>Microscaling</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Dünnbesetzung</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Traversal order</source>
        <translation>Durchlaufreihenfolge</translation>
    </message>
    <message>
        <source>Block map</source>
        <translation>Blockzuordnung</translation>
    </message>
    <message>
        <source>dense, %1</source>
        <translation>dicht, %1</translation>
    </message>
    <message>
        <source>compressed, %1 indices</source>
        <translation>komprimiert, %1 Indizes</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Show and export all…</source>
        <translation>Alle anzeigen und exportieren…</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Geschrieben von</translation>
    </message>
    <message>
        <source>The caller: it is an input.</source>
        <translation>Dem Aufrufer: Er ist eine Eingabe.</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Gelesen von</translation>
    </message>
    <message>
        <source>The caller: it is an output.</source>
        <translation>Dem Aufrufer: Er ist eine Ausgabe.</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>Im Speicher</translation>
    </message>
    <message>
        <source>Arena offset</source>
        <translation>Arena-Offset</translation>
    </message>
    <message>
        <source>Cache offset</source>
        <translation>Cache-Offset</translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation>Ringpuffer</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Of that, padding</source>
        <translation>Davon Auffüllung</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 scales, one a channel</source>
        <translation>%1 Skalierungen, eine je Kanal</translation>
    </message>
    <message>
        <source>scale %1, zero %2</source>
        <translation>Skalierung %1, Null %2</translation>
    </message>
    <message>
        <source>Stored shape</source>
        <translation>Gespeicherte Form</translation>
    </message>
</context>
<context>
    <name>carina::ui::TradeOffView</name>
    <message>
        <source>Trade-off between SRAM and cycles</source>
        <translation>Abwägung zwischen SRAM und Zyklen</translation>
    </message>
    <message>
        <source>%1
%2 of SRAM
%3 cycles, %4</source>
        <translation>%1
%2 SRAM
%3 Zyklen, %4</translation>
    </message>
    <message>
        <source>This file is compiled already. Open the original model to see its other schedules.</source>
        <translation>Diese Datei ist schon kompiliert. Öffnen Sie das Originalmodell, um seine anderen Ablaufpläne zu sehen.</translation>
    </message>
    <message>
        <source>The trade-off appears here once the model is compiled.</source>
        <translation>Die Abwägung erscheint hier, sobald das Modell kompiliert ist.</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU.</source>
        <translation>Nichts in diesem Modell läuft auf der NPU.</translation>
    </message>
    <message>
        <source>Finding every schedule…</source>
        <translation>Alle Ablaufpläne werden gesucht…</translation>
    </message>
    <message>
        <source>The search did not finish.</source>
        <translation>Die Suche wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Ihre %1</translation>
    </message>
    <message>
        <source>All sizes of the %1</source>
        <translation>Alle Größen der %1</translation>
    </message>
    <message>
        <source>Estimates for %1, %2, %3 MHz. Click a point to try it.</source>
        <translation>Schätzungen für %1, %2, %3 MHz. Klicken Sie auf einen Punkt, um ihn auszuprobieren.</translation>
    </message>
</context>
<context>
    <name>carina::ui::ValuesDialog</name>
    <message>
        <source>Form of the values</source>
        <translation>Darstellung der Werte</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Dequantized</source>
        <translation>Dequantisiert</translation>
    </message>
    <message>
        <source>Export as .npy…</source>
        <translation>Als .npy exportieren…</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The tensor is sparse, and is shown dense.</source>
        <translation>Der Tensor ist dünn besetzt und wird dicht angezeigt.</translation>
    </message>
    <message>
        <source>The first %1 values are shown. The export has them all.</source>
        <translation>Die ersten %1 Werte werden angezeigt. Der Export enthält alle.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Export Values</source>
        <translation>Werte exportieren</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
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
        <translation>Flash %1</translation>
    </message>
    <message>
        <source>NPU %1, estimated</source>
        <translation>NPU %1, geschätzt</translation>
    </message>
    <message>
        <source>CPU %1, roughly</source>
        <translation>CPU %1, grob</translation>
    </message>
    <message>
        <source>Compiled for the %1</source>
        <translation>Kompiliert für die %1</translation>
    </message>
    <message>
        <source>%1 of %2 operators on the NPU</source>
        <translation>%1 von %2 Operatoren auf der NPU</translation>
    </message>
    <message>
        <source>Operators %1</source>
        <translation>Operatoren %1</translation>
    </message>
    <message>
        <source>MACs %1</source>
        <translation>MACs %1</translation>
    </message>
    <message>
        <source>Parameters %1</source>
        <translation>Parameter %1</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Show the explanation</source>
        <translation>Erklärung anzeigen</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Kompilieren…</translation>
    </message>
    <message>
        <source>You can go on looking at the model.</source>
        <translation>Sie können das Modell währenddessen weiter ansehen.</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>Nicht kompilierbar</translation>
    </message>
    <message>
        <source>Not compiled</source>
        <translation>Nicht kompiliert</translation>
    </message>
    <message>
        <source>Compile to see placement, SRAM and cycles.</source>
        <translation>Kompilieren Sie, um Zuordnung, SRAM und Zyklen zu sehen.</translation>
    </message>
    <message>
        <source>Checked by simulation</source>
        <translation>Durch Simulation geprüft</translation>
    </message>
    <message>
        <source>NPU parts checked by simulation</source>
        <translation>NPU-Teile durch Simulation geprüft</translation>
    </message>
    <message>
        <source>Verification failed</source>
        <translation>Verifikation fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>Set Input Sizes…</source>
        <translation>Eingabegrößen festlegen…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Needs input sizes</source>
        <translation>Eingabegrößen fehlen</translation>
    </message>
    <message>
        <source>The model leaves the size of its input open. Memory and time depend on it.</source>
        <translation>Das Modell lässt die Größe seiner Eingabe offen. Speicher und Zeit hängen davon ab.</translation>
    </message>
    <message>
        <source>Quantize…</source>
        <translation>Quantisieren…</translation>
    </message>
    <message>
        <source>On the CPU: %1.</source>
        <translation>Auf der CPU: %1.</translation>
    </message>
    <message>
        <source>Preview as int8: %1</source>
        <translation>Vorschau als int8: %1</translation>
    </message>
    <message>
        <source>This is a float model. Drop a folder of pictures or a .npy to quantize it.</source>
        <translation>Dies ist ein Float-Modell. Ziehen Sie einen Bilderordner oder eine .npy hierher, um es zu quantisieren.</translation>
    </message>
    <message>
        <source>Accuracy %1, float %2</source>
        <translation>Genauigkeit %1, Float %2</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Genauigkeit %1</translation>
    </message>
    <message>
        <source>Show the Fix</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Every operator is required on the NPU, and some are on the CPU.</source>
        <translation>Alle Operatoren sollen auf der NPU laufen, aber einige laufen auf der CPU.</translation>
    </message>
</context>
<context>
    <name>carina::ui::WelcomePage</name>
    <message>
        <source>Drop a model here</source>
        <translation>Modell hier ablegen</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>TFLite, TOSA, a .pte, Circle, a C array, or a file that Vela compiled. Nothing leaves this computer.</source>
        <translation>TFLite, TOSA, eine .pte, Circle, ein C-Array oder eine von Vela kompilierte Datei. Nichts verlässt diesen Rechner.</translation>
    </message>
</context>
<context>
    <name>carina::ui::Workspace</name>
    <message>
        <source>Compare &amp;With</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>Geöffnete Modelle</translation>
    </message>
    <message>
        <source>Read %1 again. The Compare view shows what changed.</source>
        <translation>%1 wurde neu gelesen. Die Ansicht „Vergleich“ zeigt, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Save the Edited Model</source>
        <translation>Bearbeitetes Modell speichern</translation>
    </message>
    <message>
        <source>The Compile Before Each Change</source>
        <translation>Dem Kompilat vor jeder Änderung</translation>
    </message>
    <message>
        <source>This Compile, From Now On</source>
        <translation>Ab jetzt diesem Kompilat</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Einer anderen Datei…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Trying a %1 in place of your %2, with the same memory and clock.</source>
        <translation>Eine %1 wird statt Ihrer %2 ausprobiert, mit demselben Speicher und Takt.</translation>
    </message>
    <message>
        <source>Back to the %1</source>
        <translation>Zurück zur %1</translation>
    </message>
    <message>
        <source>This tab holds the quantized model, which is not saved yet.</source>
        <translation>Dieser Tab enthält das quantisierte Modell, das noch nicht gespeichert ist.</translation>
    </message>
    <message>
        <source>Save It…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>The quantized model %1 is not saved. Save it?</source>
        <translation>Das quantisierte Modell %1 ist nicht gespeichert. Speichern?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Models and projects (*.carina *.tflite *.tosa *.pte *.npz *.circle *.lite *.tfl *.bin *.c *.cc *.cpp *.h *.hpp);;All files (*)</source>
        <translation>Modelle und Projekte (*.carina *.tflite *.tosa *.pte *.npz *.circle *.lite *.tfl *.bin *.c *.cc *.cpp *.h *.hpp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>The project %1 has changes that are not saved. Save them?</source>
        <translation>Das Projekt %1 hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>{0}: type</source>
        <translation>{0}: Typ</translation>
    </message>
    <message>
        <source>{0}: shape</source>
        <translation>{0}: Form</translation>
    </message>
    <message>
        <source>{0}: quantization</source>
        <translation>{0}: Quantisierung</translation>
    </message>
    <message>
        <source>{0}: values</source>
        <translation>{0}: Werte</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>berechnet</translation>
    </message>
    <message>
        <source>other values</source>
        <translation>andere Werte</translation>
    </message>
    <message>
        <source>version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>custom options</source>
        <translation>benutzerdefinierte Optionen</translation>
    </message>
    <message>
        <source>{0} has an operator code from a newer schema, so it cannot be checked.</source>
        <translation>{0} hat einen Operatorcode aus einem neueren Schema und kann daher nicht geprüft werden.</translation>
    </message>
    <message>
        <source>at least {0}</source>
        <translation>mindestens {0}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} bis {1}</translation>
    </message>
    <message>
        <source>{0} has the wrong number of inputs: {1}, where it takes {2}.</source>
        <translation>{0} hat die falsche Anzahl Eingaben: {1} statt {2}.</translation>
    </message>
    <message>
        <source>{0} has the wrong number of outputs: {1}, where it gives {2}.</source>
        <translation>{0} hat die falsche Anzahl Ausgaben: {1} statt {2}.</translation>
    </message>
    <message>
        <source>{0} lacks its required operand &quot;{1}&quot;.</source>
        <translation>{0} fehlt der nötige Operand „{1}“.</translation>
    </message>
    <message>
        <source>The options of {0} are missing or damaged: they must be a flexbuffer map.</source>
        <translation>Die Optionen von {0} fehlen oder sind beschädigt: Sie müssen eine Flexbuffer-Map sein.</translation>
    </message>
    <message>
        <source>{0} has the unknown value {1} for its option {2}.</source>
        <translation>{0} hat den unbekannten Wert {1} für die Option {2}.</translation>
    </message>
    <message>
        <source>{0} has {1} = {2}; that option must be at least 1.</source>
        <translation>{0} hat {1} = {2}; diese Option muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>{0} has the options table {1}, where it takes {2}.</source>
        <translation>{0} hat die Optionstabelle {1} statt {2}.</translation>
    </message>
    <message>
        <source>{0} has no options, and cannot run without {1}.</source>
        <translation>{0} hat keine Optionen und läuft nicht ohne {1}.</translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; of {1} has type {2}, where {3} is needed.</source>
        <translation>Der Operand „{0}“ von {1} hat den Typ {2}; nötig ist {3}.</translation>
    </message>
    <message>
        <source>{0} works on integers, but one of its operands has no scale.</source>
        <translation>{0} rechnet mit Ganzzahlen, aber einer seiner Operanden hat keine Skalierung.</translation>
    </message>
    <message>
        <source>{0} passes {1} inputs to subgraph {2} and expects {3} outputs, but it has {4} and {5}.</source>
        <translation>{0} übergibt {1} Eingaben an Teilgraph {2} und erwartet {3} Ausgaben, dieser hat aber {4} und {5}.</translation>
    </message>
    <message>
        <source>The output of {0} has shape {1}, but its inputs and options give {2}.</source>
        <translation>Die Ausgabe von {0} hat die Form {1}, aus Eingaben und Optionen folgt aber {2}.</translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; of shape {2} does not suit &quot;{3}&quot; of shape {4}.</source>
        <translation>In {0} passt der Operand „{1}“ der Form {2} nicht zu „{3}“ der Form {4}.</translation>
    </message>
    <message>
        <source>In {0}, the values of &quot;{1}&quot; do not suit an input of shape {2}.</source>
        <translation>In {0} passen die Werte von „{1}“ nicht zu einer Eingabe der Form {2}.</translation>
    </message>
    <message>
        <source>In {0}, the operand &quot;{1}&quot; has shape {2}, where {3} dimensions are needed.</source>
        <translation>In {0} hat der Operand „{1}“ die Form {2}; nötig sind {3} Dimensionen.</translation>
    </message>
    <message>
        <source>{0} works along axis {1}, which a shape of {2} dimensions lacks.</source>
        <translation>{0} arbeitet entlang Achse {1}, die es in einer Form mit {2} Dimensionen nicht gibt.</translation>
    </message>
    <message>
        <source>The inputs of {0} do not broadcast: their shapes are {1} and {2}.</source>
        <translation>Die Eingaben von {0} erlauben kein Broadcasting: Ihre Formen sind {1} und {2}.</translation>
    </message>
    <message>
        <source>{0} changes the number of elements: from shape {1} to {2}.</source>
        <translation>{0} ändert die Anzahl der Elemente: von Form {1} zu {2}.</translation>
    </message>
    <message>
        <source>{0} cannot divide a dimension of {1} among its {2} outputs.</source>
        <translation>{0} kann eine Dimension von {1} nicht auf seine {2} Ausgaben aufteilen.</translation>
    </message>
    <message>
        <source>Tensor {0} has the element type {1}.</source>
        <translation>Tensor {0} hat den Elementtyp {1}.</translation>
    </message>
    <message>
        <source>Use a newer Carina, or export the model with an older converter.</source>
        <translation>Verwenden Sie ein neueres Carina, oder exportieren Sie das Modell mit einem älteren Konverter.</translation>
    </message>
    <message>
        <source>Tensor {0} has a negative dimension: {1}.</source>
        <translation>Tensor {0} hat eine negative Dimension: {1}.</translation>
    </message>
    <message>
        <source>Tensor {0} is too large: the size of shape {1} overflows.</source>
        <translation>Tensor {0} ist zu groß: Die Größe der Form {1} läuft über.</translation>
    </message>
    <message>
        <source>Tensor {0} is a variable, yet it has constant data.</source>
        <translation>Tensor {0} ist eine Variable, hat aber konstante Daten.</translation>
    </message>
    <message>
        <source>The data of tensor {0} is in another file, which cannot be read.</source>
        <translation>Die Daten von Tensor {0} liegen in einer anderen Datei, die sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>Put the whole file in the model&apos;s folder. Files outside it are never read.</source>
        <translation>Legen Sie die vollständige Datei in den Ordner des Modells. Dateien außerhalb werden nie gelesen.</translation>
    </message>
    <message>
        <source>Tensor {0} is compressed, so its values cannot be shown or compiled.</source>
        <translation>Tensor {0} ist komprimiert; seine Werte lassen sich weder anzeigen noch kompilieren.</translation>
    </message>
    <message>
        <source>Open the model as it was before compression. The NPU compresses weights in its own way.</source>
        <translation>Öffnen Sie das Modell im Zustand vor der Kompression. Die NPU komprimiert Gewichte auf eigene Weise.</translation>
    </message>
    <message>
        <source>Sparse tensor {0} is damaged: {1}.</source>
        <translation>Der dünn besetzte Tensor {0} ist beschädigt: {1}.</translation>
    </message>
    <message>
        <source>The buffer of tensor {0} has {1} bytes, but {2} of {3} needs {4}.</source>
        <translation>Der Puffer von Tensor {0} hat {1} Bytes, aber {2} vom Typ {3} braucht {4}.</translation>
    </message>
    <message>
        <source>Tensor {0} has the scale {1}; a scale must be positive and finite.</source>
        <translation>Tensor {0} hat die Skalierung {1}; eine Skalierung muss positiv und endlich sein.</translation>
    </message>
    <message>
        <source>Quantize the model again, with representative data that holds no NaN.</source>
        <translation>Quantisieren Sie das Modell erneut, mit repräsentativen Daten ohne NaN.</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales but {2} zero points.</source>
        <translation>Tensor {0} hat {1} Skalierungen, aber {2} Nullpunkte.</translation>
    </message>
    <message>
        <source>Tensor {0} has the zero point {1}, outside the range of {2}.</source>
        <translation>Tensor {0} hat den Nullpunkt {1}, außerhalb des Bereichs von {2}.</translation>
    </message>
    <message>
        <source>Tensor {0} is quantized along dimension {1}, but its rank is {2}.</source>
        <translation>Tensor {0} ist entlang Dimension {1} quantisiert, hat aber den Rang {2}.</translation>
    </message>
    <message>
        <source>TFLite Micro accepts this; TensorFlow&apos;s interpreter does not.</source>
        <translation>TFLite Micro akzeptiert das, der Interpreter von TensorFlow nicht.</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} channels.</source>
        <translation>Tensor {0} hat {1} Skalierungen für {2} Kanäle.</translation>
    </message>
    <message>
        <source>Tensor {0} has {1} scales for {2} values in blocks of {3}.</source>
        <translation>Tensor {0} hat {1} Skalierungen für {2} Werte in Blöcken zu {3}.</translation>
    </message>
    <message>
        <source>Tensor {0} is an output, but no operator writes it.</source>
        <translation>Tensor {0} ist eine Ausgabe, aber kein Operator schreibt ihn.</translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is constant.</source>
        <translation>{0} schreibt Tensor {1}, der konstant ist.</translation>
    </message>
    <message>
        <source>{0} writes tensor {1}, which is already an input of the subgraph.</source>
        <translation>{0} schreibt Tensor {1}, der schon eine Eingabe des Teilgraphen ist.</translation>
    </message>
    <message>
        <source>Tensor {0} is written twice: by {1} and by {2}.</source>
        <translation>Tensor {0} wird zweimal geschrieben: von {1} und von {2}.</translation>
    </message>
    <message>
        <source>{0} reads tensor {1}, which has no data and which no operator writes.</source>
        <translation>{0} liest Tensor {1}, der keine Daten hat und den kein Operator schreibt.</translation>
    </message>
    <message>
        <source>If the weights were stripped from the file, export the model again with them.</source>
        <translation>Falls die Gewichte aus der Datei entfernt wurden, exportieren Sie das Modell erneut mit Gewichten.</translation>
    </message>
    <message>
        <source>The graph has a cycle: {0} depends on its own output.</source>
        <translation>Der Graph hat einen Zyklus: {0} hängt von seiner eigenen Ausgabe ab.</translation>
    </message>
    <message>
        <source>The operators are out of order: {0} reads tensor {1} before {2} writes it.</source>
        <translation>Die Operatoren stehen in falscher Reihenfolge: {0} liest Tensor {1}, bevor {2} ihn schreibt.</translation>
    </message>
    <message>
        <source>Subgraph {0} is recursive: it calls itself.</source>
        <translation>Teilgraph {0} ist rekursiv: Er ruft sich selbst auf.</translation>
    </message>
    <message>
        <source>Subgraphs are nested {0} deep; the limit is {1}.</source>
        <translation>Teilgraphen sind {0}-fach verschachtelt; die Grenze ist {1}.</translation>
    </message>
    <message>
        <source>The model has schema version {0}; runtimes accept only version {1}.</source>
        <translation>Das Modell hat die Schemaversion {0}; Laufzeitumgebungen akzeptieren nur Version {1}.</translation>
    </message>
    <message>
        <source>Member {0} of {1} is unknown: it is from a newer schema.</source>
        <translation>Element {0} von {1} ist unbekannt: Es stammt aus einem neueren Schema.</translation>
    </message>
    <message>
        <source>Field {0} of {1} is unknown: it is from a newer schema.</source>
        <translation>Feld {0} von {1} ist unbekannt: Es stammt aus einem neueren Schema.</translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}. It needs the Flex delegate, and does not run on a microcontroller.</source>
        <translation>Der TensorFlow-Operator {0}. Er braucht das Flex-Delegate und läuft nicht auf einem Mikrocontroller.</translation>
    </message>
    <message>
        <source>The builtin {0}, which early TOCO converters wrote as a custom operator. Convert the model again: no runtime resolves it in this form.</source>
        <translation>Der eingebaute Operator {0}, den frühe TOCO-Konverter als benutzerdefinierten schrieben. Konvertieren Sie das Modell erneut: Keine Laufzeitumgebung löst ihn in dieser Form auf.</translation>
    </message>
    <message>
        <source>Decodes a detector&apos;s boxes against their anchors, and keeps the best by non-maximum suppression.</source>
        <translation>Dekodiert die Boxen eines Detektors anhand ihrer Anker und behält per Non-Maximum Suppression die besten.</translation>
    </message>
    <message>
        <source>A part of the network, compiled for an Ethos-U NPU. Its inputs start with the commands, the weights and the working memory.</source>
        <translation>Ein Teil des Netzes, kompiliert für eine Ethos-U-NPU. Seine Eingaben beginnen mit den Befehlen, den Gewichten und dem Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>A part of the network, compiled for a Coral Edge TPU. Only that device&apos;s delegate runs it.</source>
        <translation>Ein Teil des Netzes, kompiliert für eine Coral Edge TPU. Nur das Delegate dieses Geräts führt ihn aus.</translation>
    </message>
    <message>
        <source>A custom operator that comes with {0}.</source>
        <translation>Ein benutzerdefinierter Operator, der in {0} enthalten ist.</translation>
    </message>
    <message>
        <source>The TensorFlow operator {0}, which the converter left unconverted, with its attributes as options. The application must register a kernel for it.</source>
        <translation>Der TensorFlow-Operator {0}, den der Konverter unverändert ließ, mit seinen Attributen als Optionen. Die Anwendung muss einen Kernel dafür registrieren.</translation>
    </message>
    <message>
        <source>A custom operator that no runtime comes with. The application must register a kernel of this name.</source>
        <translation>Ein benutzerdefinierter Operator, den keine Laufzeitumgebung mitbringt. Die Anwendung muss einen Kernel dieses Namens registrieren.</translation>
    </message>
    <message>
        <source>Stands for a part of the graph that a delegate took over. Runtimes make such nodes while they run, and cannot load one from a file.</source>
        <translation>Steht für einen Teil des Graphen, den ein Delegate übernommen hat. Laufzeitumgebungen erzeugen solche Knoten im Betrieb und können sie nicht aus einer Datei laden.</translation>
    </message>
    <message>
        <source>The operation &quot;{0}&quot;. A runtime that does not know it runs subgraph {1} in its place.</source>
        <translation>Die Operation „{0}“. Eine Laufzeitumgebung, die sie nicht kennt, führt stattdessen Teilgraph {1} aus.</translation>
    </message>
    <message>
        <source>Operator code {0} is from a newer schema.</source>
        <translation>Der Operatorcode {0} stammt aus einem neueren Schema.</translation>
    </message>
    <message>
        <source>{0} runs in float, between quantized operators.</source>
        <translation>{0} rechnet in Gleitkomma, zwischen quantisierten Operatoren.</translation>
    </message>
    <message>
        <source>Convert with TFLITE_BUILTINS_INT8 alone, and replace the layers that have no integer form.</source>
        <translation>Konvertieren Sie nur mit TFLITE_BUILTINS_INT8, und ersetzen Sie die Schichten ohne Ganzzahlform.</translation>
    </message>
    <message>
        <source>The bias of {0} has the scale {1} in channel {2}, but input times weight is {3}. Kernels assume the latter, so they add the wrong bias.</source>
        <translation>Der Bias von {0} hat in Kanal {2} die Skalierung {1}, Eingabe mal Gewicht ergibt aber {3}. Kernel gehen von Letzterem aus und addieren daher den falschen Bias.</translation>
    </message>
    <message>
        <source>Quantize the model again, and do not edit scales afterwards.</source>
        <translation>Quantisieren Sie das Modell erneut, und ändern Sie die Skalierungen danach nicht.</translation>
    </message>
    <message>
        <source>{2} has only zero weights in {0} of its {1} channels.</source>
        <translation>{2} hat in {0} von {1} Kanälen nur Nullen als Gewichte.</translation>
    </message>
    <message>
        <source>Dead channels cost cycles and memory, and give a constant. Prune them, or quantize per channel.</source>
        <translation>Tote Kanäle kosten Zyklen und Speicher und liefern eine Konstante. Entfernen Sie sie, oder quantisieren Sie je Kanal.</translation>
    </message>
    <message>
        <source>{2} has a scale below {3} in {0} of its {1} channels.</source>
        <translation>{2} hat in {0} von {1} Kanälen eine Skalierung unter {3}.</translation>
    </message>
    <message>
        <source>Dead channels cost cycles and memory, and give a constant. Prune them.</source>
        <translation>Tote Kanäle kosten Zyklen und Speicher und liefern eine Konstante. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>One channel of {0} has weights {1} times as large as the median channel&apos;s.</source>
        <translation>Ein Kanal von {0} hat {1}-mal so große Gewichte wie der Median der Kanäle.</translation>
    </message>
    <message>
        <source>All channels share the output&apos;s scale, so the small ones may lose precision. Cross-layer equalization or quantization-aware training evens them out.</source>
        <translation>Alle Kanäle teilen sich die Skalierung der Ausgabe, sodass die kleinen an Genauigkeit verlieren können. Cross-Layer Equalization oder quantisierungsbewusstes Training gleicht sie an.</translation>
    </message>
    <message>
        <source>End the model before this operator, or bring its inputs to similar ranges, for instance boxes to 0..1.</source>
        <translation>Lassen Sie das Modell vor diesem Operator enden, oder gleichen Sie die Bereiche seiner Eingaben an, etwa Boxen auf 0..1.</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow operator. It needs the Flex delegate, which TFLite Micro lacks.</source>
        <translation>{0} ist ein TensorFlow-Operator. Er braucht das Flex-Delegate, das TFLite Micro fehlt.</translation>
    </message>
    <message>
        <source>Convert without SELECT_TF_OPS, and replace the layers that then fail.</source>
        <translation>Konvertieren Sie ohne SELECT_TF_OPS, und ersetzen Sie die Schichten, die dann scheitern.</translation>
    </message>
    <message>
        <source>The custom operator {0} is unresolved: neither TFLite nor TFLite Micro comes with a kernel for it, so the model fails to load.</source>
        <translation>Der benutzerdefinierte Operator {0} ist unaufgelöst: Weder TFLite noch TFLite Micro bringt einen Kernel dafür mit, daher lädt das Modell nicht.</translation>
    </message>
    <message>
        <source>Register a kernel of that name in your application with AddCustom, or end the model before it.</source>
        <translation>Registrieren Sie in Ihrer Anwendung mit AddCustom einen Kernel dieses Namens, oder lassen Sie das Modell davor enden.</translation>
    </message>
    <message>
        <source>Neither TFLite nor TFLite Micro has a kernel for {0}.</source>
        <translation>Weder TFLite noch TFLite Micro hat einen Kernel für {0}.</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for {0}.</source>
        <translation>TFLite Micro hat keinen Kernel für {0}.</translation>
    </message>
    <message>
        <source>Unless the NPU takes it, replace the layer or end the model before it.</source>
        <translation>Sofern die NPU ihn nicht übernimmt, ersetzen Sie die Schicht, oder lassen Sie das Modell davor enden.</translation>
    </message>
    <message>
        <source>{0} has version {1}; TFLite has versions {2} to {3}. TFLite Micro ignores versions.</source>
        <translation>{0} hat Version {1}; TFLite hat die Versionen {2} bis {3}. TFLite Micro ignoriert Versionen.</translation>
    </message>
    <message>
        <source>version {0}</source>
        <translation>Version {0}</translation>
    </message>
    <message>
        <source>versions {0} to {1}</source>
        <translation>Versionen {0} bis {1}</translation>
    </message>
    <message>
        <source>yes ({0})</source>
        <translation>ja ({0})</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>only {0}</source>
        <translation>nur {0}</translation>
    </message>
    <message>
        <source>with the Flex delegate</source>
        <translation>mit dem Flex-Delegate</translation>
    </message>
    <message>
        <source>unresolved: the application must register it</source>
        <translation>unaufgelöst: Die Anwendung muss ihn registrieren</translation>
    </message>
    <message>
        <source>no kernel</source>
        <translation>kein Kernel</translation>
    </message>
    <message>
        <source>Carina met a fault of its own: it expected that {0}.</source>
        <translation>Carina ist auf einen eigenen Fehler gestoßen. Erwartet war: {0}.</translation>
    </message>
    <message>
        <source>Please report it, with the model and the settings.</source>
        <translation>Bitte melden Sie ihn, mit dem Modell und den Einstellungen.</translation>
    </message>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation>{0} lässt sich nicht lesen: {1}.</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>{0} lässt sich nicht schreiben: {1}.</translation>
    </message>
    <message>
        <source>Cannot write {0}: it is not an ordinary file.</source>
        <translation>{0} lässt sich nicht schreiben: Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>{0} has {1}; the limit is {2}.</source>
        <translation>{0} hat {1}; die Grenze ist {2}.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory for this model.</source>
        <translation>Für dieses Modell reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Carina met a fault of its own: {0}.</source>
        <translation>Carina ist auf einen eigenen Fehler gestoßen: {0}.</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>Modell prüfen</translation>
    </message>
    <message>
        <source>Placing operators</source>
        <translation>Operatoren zuordnen</translation>
    </message>
    <message>
        <source>The compiled model failed Carina&apos;s own check {0}, and was not written: {1}</source>
        <translation>Das kompilierte Modell hat Carinas eigene Prüfung {0} nicht bestanden und wurde nicht geschrieben: {1}</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Ablauf planen</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Modell schreiben</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>Ergebnis prüfen</translation>
    </message>
    <message>
        <source>The compiled model would need {0} in one piece; a TFLite file can describe 2 GiB.</source>
        <translation>Das kompilierte Modell bräuchte {0} am Stück; eine TFLite-Datei kann 2 GiB beschreiben.</translation>
    </message>
    <message>
        <source>scale {0} and zero point {1}</source>
        <translation>Skalierung {0} und Nullpunkt {1}</translation>
    </message>
    <message>
        <source>{0} with other scales</source>
        <translation>{0} mit anderen Skalierungen</translation>
    </message>
    <message>
        <source>{0} values for {1} channels</source>
        <translation>{0} Werte für {1} Kanäle</translation>
    </message>
    <message>
        <source>pinned to the CPU</source>
        <translation>an die CPU gebunden</translation>
    </message>
    <message>
        <source>The model is already compiled for an Ethos-U.</source>
        <translation>Das Modell ist schon für eine Ethos-U kompiliert.</translation>
    </message>
    <message>
        <source>Compile the original model.</source>
        <translation>Kompilieren Sie das Originalmodell.</translation>
    </message>
    <message>
        <source>{0} exists only in Circle.</source>
        <translation>{0} gibt es nur in Circle.</translation>
    </message>
    <message>
        <source>Export the model with operators that TFLite has too.</source>
        <translation>Exportieren Sie das Modell mit Operatoren, die auch TFLite hat.</translation>
    </message>
    <message>
        <source>Subgraph {0} has its channels first, which TFLite cannot express.</source>
        <translation>In Teilgraph {0} stehen die Kanäle vorn, was TFLite nicht ausdrücken kann.</translation>
    </message>
    <message>
        <source>Export the model with its channels last.</source>
        <translation>Exportieren Sie das Modell mit den Kanälen als letzter Dimension.</translation>
    </message>
    <message>
        <source>one with no input gate</source>
        <translation>eines ohne Eingangsgatter</translation>
    </message>
    <message>
        <source>one with peepholes, projection or layer normalization</source>
        <translation>eines mit Peepholes, Projektion oder Schichtnormalisierung</translation>
    </message>
    <message>
        <source>one with another activation or state</source>
        <translation>eines mit anderer Aktivierung oder anderem Zustand</translation>
    </message>
    <message>
        <source>by channel</source>
        <translation>je Kanal</translation>
    </message>
    <message>
        <source>at most {0}</source>
        <translation>höchstens {0}</translation>
    </message>
    <message>
        <source>a ratio below 0.5</source>
        <translation>ein Verhältnis unter 0,5</translation>
    </message>
    <message>
        <source>over {0}</source>
        <translation>über {0}</translation>
    </message>
    <message>
        <source>that of 32-bit floats</source>
        <translation>die von 32-Bit-Gleitkommazahlen</translation>
    </message>
    <message>
        <source>INT32 or INT64 indices</source>
        <translation>INT32- oder INT64-Indizes</translation>
    </message>
    <message>
        <source>{0} from {1} to {2}</source>
        <translation>{0} von {1} auf {2}</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is left out</source>
        <translation>„{0}“, der ausgelassen ist</translation>
    </message>
    <message>
        <source>one that has axis {0}</source>
        <translation>eine mit Achse {0}</translation>
    </message>
    <message>
        <source>{0} on these operands</source>
        <translation>{0} mit diesen Operanden</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>eines von {0}</translation>
    </message>
    <message>
        <source>a variable tensor</source>
        <translation>ein variabler Tensor</translation>
    </message>
    <message>
        <source>{0} dimensions</source>
        <translation>{0} Dimensionen</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is shared or no variable</source>
        <translation>„{0}“, der geteilt oder keine Variable ist</translation>
    </message>
    <message>
        <source>The operator</source>
        <translation>Der Operator</translation>
    </message>
    <message>
        <source>Remove the pin to let Carina place it.</source>
        <translation>Lösen Sie die Bindung, damit Carina ihn zuordnet.</translation>
    </message>
    <message>
        <source>The subgraph</source>
        <translation>Der Teilgraph</translation>
    </message>
    <message>
        <source>Export each signature as a model of its own, and unroll loops.</source>
        <translation>Exportieren Sie jede Signatur als eigenes Modell, und rollen Sie Schleifen aus.</translation>
    </message>
    <message>
        <source>one of the supported operators</source>
        <translation>einer der unterstützten Operatoren</translation>
    </message>
    <message>
        <source>Replace it with supported operators, or move it to the start or the end of the network.</source>
        <translation>Ersetzen Sie ihn durch unterstützte Operatoren, oder verlegen Sie ihn an den Anfang oder das Ende des Netzes.</translation>
    </message>
    <message>
        <source>integers on both sides</source>
        <translation>Ganzzahlen auf beiden Seiten</translation>
    </message>
    <message>
        <source>Give the model integer inputs and outputs, and quantize the operators between them.</source>
        <translation>Geben Sie dem Modell ganzzahlige Ein- und Ausgaben, und quantisieren Sie die Operatoren dazwischen.</translation>
    </message>
    <message>
        <source>The data type</source>
        <translation>Der Datentyp</translation>
    </message>
    <message>
        <source>quantized integers</source>
        <translation>quantisierte Ganzzahlen</translation>
    </message>
    <message>
        <source>Convert the model with full integer quantization.</source>
        <translation>Konvertieren Sie das Modell mit vollständiger Ganzzahlquantisierung.</translation>
    </message>
    <message>
        <source>one of the operator&apos;s types</source>
        <translation>einer der Typen des Operators</translation>
    </message>
    <message>
        <source>Quantize this part of the network to INT8.</source>
        <translation>Quantisieren Sie diesen Teil des Netzes auf INT8.</translation>
    </message>
    <message>
        <source>The pair of operand types</source>
        <translation>Das Paar der Operandentypen</translation>
    </message>
    <message>
        <source>one type for inputs and outputs</source>
        <translation>ein Typ für Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>Change the type in a QUANTIZE operator of its own.</source>
        <translation>Ändern Sie den Typ in einem eigenen QUANTIZE-Operator.</translation>
    </message>
    <message>
        <source>The quantization</source>
        <translation>Die Quantisierung</translation>
    </message>
    <message>
        <source>one scale a tensor, and a zero point within its type (0 for INT16)</source>
        <translation>eine Skalierung je Tensor und ein Nullpunkt innerhalb seines Typs (0 bei INT16)</translation>
    </message>
    <message>
        <source>The shape</source>
        <translation>Die Form</translation>
    </message>
    <message>
        <source>a shape that is known before the model runs</source>
        <translation>eine Form, die vor der Ausführung feststeht</translation>
    </message>
    <message>
        <source>The size of a tensor</source>
        <translation>Die Größe eines Tensors</translation>
    </message>
    <message>
        <source>1 B to {0}</source>
        <translation>1 B bis {0}</translation>
    </message>
    <message>
        <source>Remove empty tensors, and make huge ones smaller.</source>
        <translation>Entfernen Sie leere Tensoren, und verkleinern Sie riesige.</translation>
    </message>
    <message>
        <source>The operand</source>
        <translation>Der Operand</translation>
    </message>
    <message>
        <source>state that only one fused LSTM touches</source>
        <translation>ein Zustand, den nur ein fusioniertes LSTM berührt</translation>
    </message>
    <message>
        <source>Pass the state as an input and an output of the model.</source>
        <translation>Übergeben Sie den Zustand als Ein- und Ausgabe des Modells.</translation>
    </message>
    <message>
        <source>the shape that follows from the operands</source>
        <translation>die Form, die aus den Operanden folgt</translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation>Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The ratio of input to output scale</source>
        <translation>Das Verhältnis von Eingabe- zu Ausgabeskalierung</translation>
    </message>
    <message>
        <source>a positive ratio below 2^15</source>
        <translation>ein positives Verhältnis unter 2^15</translation>
    </message>
    <message>
        <source>Calibrate the model with data that exercises this operator.</source>
        <translation>Kalibrieren Sie das Modell mit Daten, die diesen Operator beanspruchen.</translation>
    </message>
    <message>
        <source>The number of NPU operations</source>
        <translation>Die Anzahl der NPU-Operationen</translation>
    </message>
    <message>
        <source>Use a smaller batch, fewer time steps or fewer indices.</source>
        <translation>Verwenden Sie einen kleineren Batch, weniger Zeitschritte oder weniger Indizes.</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>eine Konstante</translation>
    </message>
    <message>
        <source>Freeze it when exporting the model.</source>
        <translation>Frieren Sie ihn beim Export des Modells ein.</translation>
    </message>
    <message>
        <source>The fused activation</source>
        <translation>Die fusionierte Aktivierung</translation>
    </message>
    <message>
        <source>NONE, or a ReLU on 8- or 16-bit arithmetic</source>
        <translation>NONE oder eine ReLU bei 8- oder 16-Bit-Arithmetik</translation>
    </message>
    <message>
        <source>Make the activation an operator of its own.</source>
        <translation>Machen Sie die Aktivierung zu einem eigenen Operator.</translation>
    </message>
    <message>
        <source>The option</source>
        <translation>Die Option</translation>
    </message>
    <message>
        <source>its default value</source>
        <translation>ihr Standardwert</translation>
    </message>
    <message>
        <source>Export the model without this option.</source>
        <translation>Exportieren Sie das Modell ohne diese Option.</translation>
    </message>
    <message>
        <source>The type of the weights</source>
        <translation>Der Typ der Gewichte</translation>
    </message>
    <message>
        <source>INT8 or INT4 with signed data and UINT8 with UINT8, scaled by tensor or by output channel</source>
        <translation>INT8 oder INT4 bei vorzeichenbehafteten Daten und UINT8 bei UINT8, skaliert je Tensor oder je Ausgabekanal</translation>
    </message>
    <message>
        <source>Quantize the weights to INT8.</source>
        <translation>Quantisieren Sie die Gewichte auf INT8.</translation>
    </message>
    <message>
        <source>The zero point of the weights</source>
        <translation>Der Nullpunkt der Gewichte</translation>
    </message>
    <message>
        <source>0, or for UINT8 and matrix products one value within the type</source>
        <translation>0 oder, bei UINT8 und Matrixprodukten, ein Wert innerhalb des Typs</translation>
    </message>
    <message>
        <source>Quantize the weights symmetrically.</source>
        <translation>Quantisieren Sie die Gewichte symmetrisch.</translation>
    </message>
    <message>
        <source>The sum of one channel&apos;s absolute weights</source>
        <translation>Die Betragssumme der Gewichte eines Kanals</translation>
    </message>
    <message>
        <source>Reduce the size of the layer&apos;s input.</source>
        <translation>Verkleinern Sie die Eingabe der Schicht.</translation>
    </message>
    <message>
        <source>The bias</source>
        <translation>Der Bias</translation>
    </message>
    <message>
        <source>an integer of at most {0} bits for each channel</source>
        <translation>eine Ganzzahl von höchstens {0} Bit je Kanal</translation>
    </message>
    <message>
        <source>Calibrate again: the weights of this channel are probably all near zero.</source>
        <translation>Kalibrieren Sie erneut: Die Gewichte dieses Kanals liegen vermutlich alle nahe null.</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
    </message>
    <message>
        <source>Use two layers with smaller windows.</source>
        <translation>Verwenden Sie zwei Schichten mit kleineren Fenstern.</translation>
    </message>
    <message>
        <source>The padding</source>
        <translation>Die Auffüllung</translation>
    </message>
    <message>
        <source>at most {0} a side, and less than the window</source>
        <translation>höchstens {0} je Seite und weniger als das Fenster</translation>
    </message>
    <message>
        <source>The length of the axis</source>
        <translation>Die Länge der Achse</translation>
    </message>
    <message>
        <source>at most {0} for a sum, {1} for an index, {2} for a norm and {3} for a product of two INT16 matrices</source>
        <translation>höchstens {0} für eine Summe, {1} für einen Index, {2} für eine Norm und {3} für ein Produkt zweier INT16-Matrizen</translation>
    </message>
    <message>
        <source>Split the axis in two, and combine the results.</source>
        <translation>Teilen Sie die Achse in zwei, und führen Sie die Ergebnisse zusammen.</translation>
    </message>
    <message>
        <source>The quantization of an input</source>
        <translation>Die Quantisierung einer Eingabe</translation>
    </message>
    <message>
        <source>that of the output, unless both are UINT8</source>
        <translation>die der Ausgabe, sofern nicht beide UINT8 sind</translation>
    </message>
    <message>
        <source>Put a QUANTIZE operator before that input.</source>
        <translation>Setzen Sie einen QUANTIZE-Operator vor diese Eingabe.</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>Die Funktion</translation>
    </message>
    <message>
        <source>a function of one 8-bit tensor, with constants that hold one value</source>
        <translation>eine Funktion eines einzigen 8-Bit-Tensors, mit Konstanten aus je einem Wert</translation>
    </message>
    <message>
        <source>Quantize its input and its output to INT8.</source>
        <translation>Quantisieren Sie Ein- und Ausgabe auf INT8.</translation>
    </message>
    <message>
        <source>The largest step of the function&apos;s table</source>
        <translation>Der größte Schritt in der Tabelle der Funktion</translation>
    </message>
    <message>
        <source>at most 32767</source>
        <translation>höchstens 32767</translation>
    </message>
    <message>
        <source>Narrow the range of the input, or widen that of the output.</source>
        <translation>Verengen Sie den Bereich der Eingabe, oder erweitern Sie den der Ausgabe.</translation>
    </message>
    <message>
        <source>The rounding of the sum</source>
        <translation>Die Rundung der Summe</translation>
    </message>
    <message>
        <source>rounding that one integer multiplier reproduces</source>
        <translation>eine Rundung, die ein ganzzahliger Faktor nachbildet</translation>
    </message>
    <message>
        <source>Use MEAN, or change the output scale slightly.</source>
        <translation>Verwenden Sie MEAN, oder ändern Sie die Ausgabeskalierung leicht.</translation>
    </message>
    <message>
        <source>The resize</source>
        <translation>Die Größenänderung</translation>
    </message>
    <message>
        <source>INT8 data, or a small power of two as the factor</source>
        <translation>INT8-Daten oder eine kleine Zweierpotenz als Faktor</translation>
    </message>
    <message>
        <source>Resize by 2, 4 or 8, or use the nearest neighbour.</source>
        <translation>Skalieren Sie um 2, 4 oder 8, oder verwenden Sie den nächsten Nachbarn.</translation>
    </message>
    <message>
        <source>The LSTM</source>
        <translation>Das LSTM</translation>
    </message>
    <message>
        <source>four gates, TANH and an INT16 cell, with no peepholes, projection or layer normalization</source>
        <translation>vier Gatter, TANH und eine INT16-Zelle, ohne Peepholes, Projektion oder Schichtnormalisierung</translation>
    </message>
    <message>
        <source>Use a standard LSTM layer, or export it unrolled.</source>
        <translation>Verwenden Sie eine Standard-LSTM-Schicht, oder exportieren Sie sie ausgerollt.</translation>
    </message>
    <message>
        <source>Carina has no reference kernel for it</source>
        <translation>Carina hat keinen Referenzkernel dafür</translation>
    </message>
    <message>
        <source>no reference kernel takes these types or this quantization</source>
        <translation>kein Referenzkernel nimmt diese Typen oder diese Quantisierung</translation>
    </message>
    <message>
        <source>no reference kernel takes these options</source>
        <translation>kein Referenzkernel nimmt diese Optionen</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>und {0} weitere</translation>
    </message>
    <message>
        <source>Block {0} of {1}</source>
        <translation>Block {0} von {1}</translation>
    </message>
    <message>
        <source>{0} repeated blocks</source>
        <translation>{0} wiederholte Blöcke</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation>Elementweise</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>Datenbewegung</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>{0} cannot be unpacked: the model&apos;s zip archive is damaged.</source>
        <translation>{0} lässt sich nicht entpacken: Das Zip-Archiv des Modells ist beschädigt.</translation>
    </message>
    <message>
        <source>The C array is cut short: the file ends before its closing brace.</source>
        <translation>Das C-Array ist abgeschnitten: Die Datei endet vor seiner schließenden Klammer.</translation>
    </message>
    <message>
        <source>Export or download the model again.</source>
        <translation>Exportieren Sie das Modell erneut, oder laden Sie es erneut herunter.</translation>
    </message>
    <message>
        <source>The C array is damaged: line {0} holds something that is not a byte.</source>
        <translation>Das C-Array ist beschädigt: Zeile {0} enthält etwas, das kein Byte ist.</translation>
    </message>
    <message>
        <source>A model with compressed tensors cannot be edited.</source>
        <translation>Ein Modell mit komprimierten Tensoren lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Edit the model before it is compressed.</source>
        <translation>Bearbeiten Sie das Modell vor der Kompression.</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited: its commands hold the tensors&apos; addresses.</source>
        <translation>Ein kompiliertes Modell lässt sich nicht bearbeiten: Seine Befehle enthalten die Adressen der Tensoren.</translation>
    </message>
    <message>
        <source>Edit the original model, and compile it again.</source>
        <translation>Bearbeiten Sie das Originalmodell, und kompilieren Sie es erneut.</translation>
    </message>
    <message>
        <source>There is no operator #{0}: the model has {1}.</source>
        <translation>Es gibt keinen Operator #{0}: Das Modell hat {1}.</translation>
    </message>
    <message>
        <source>The model cannot end there: no operator with an output is chosen.</source>
        <translation>Das Modell kann dort nicht enden: Es ist kein Operator mit einer Ausgabe gewählt.</translation>
    </message>
    <message>
        <source>The model has no float input or output that it merely converts.</source>
        <translation>Das Modell hat keine Gleitkomma-Ein- oder -Ausgabe, die es nur umwandelt.</translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter.from_keras_model, and open the .tflite file.</source>
        <translation>Konvertieren Sie es mit tf.lite.TFLiteConverter.from_keras_model, und öffnen Sie die .tflite-Datei.</translation>
    </message>
    <message>
        <source>Convert it to TFLite, for instance with onnx2tf, and open the .tflite file.</source>
        <translation>Konvertieren Sie es nach TFLite, etwa mit onnx2tf, und öffnen Sie die .tflite-Datei.</translation>
    </message>
    <message>
        <source>This is a Keras archive, not a TFLite model.</source>
        <translation>Dies ist ein Keras-Archiv, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>This is a PyTorch archive, not a TFLite model.</source>
        <translation>Dies ist ein PyTorch-Archiv, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>This is a zip archive, not a TFLite model.</source>
        <translation>Dies ist ein Zip-Archiv, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>Unpack it, and open the .tflite file in it.</source>
        <translation>Entpacken Sie es, und öffnen Sie die .tflite-Datei darin.</translation>
    </message>
    <message>
        <source>This file is compressed with gzip.</source>
        <translation>Diese Datei ist mit gzip komprimiert.</translation>
    </message>
    <message>
        <source>This is a LiteRT-LM bundle, not a TFLite model.</source>
        <translation>Dies ist ein LiteRT-LM-Paket, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>This is a protocol buffer, probably a TensorFlow SavedModel, not a TFLite model.</source>
        <translation>Dies ist ein Protocol Buffer, vermutlich ein TensorFlow-SavedModel, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>Convert it with tf.lite.TFLiteConverter, and open the .tflite file.</source>
        <translation>Konvertieren Sie es mit tf.lite.TFLiteConverter, und öffnen Sie die .tflite-Datei.</translation>
    </message>
    <message>
        <source>This is an ONNX model, not a TFLite model.</source>
        <translation>Dies ist ein ONNX-Modell, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>This is a TensorFlow GraphDef, not a TFLite model.</source>
        <translation>Dies ist ein TensorFlow-GraphDef, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>This is an HDF5 file, such as a Keras model, not a TFLite model.</source>
        <translation>Dies ist eine HDF5-Datei, etwa ein Keras-Modell, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>This is an ONNX Runtime model, not a TFLite model.</source>
        <translation>Dies ist ein ONNX-Runtime-Modell, kein TFLite-Modell.</translation>
    </message>
    <message>
        <source>This is a GGUF or safetensors file, which holds weights and no graph.</source>
        <translation>Dies ist eine GGUF- oder Safetensors-Datei; sie enthält Gewichte, aber keinen Graphen.</translation>
    </message>
    <message>
        <source>This is a NumPy array, not a model.</source>
        <translation>Dies ist ein NumPy-Array, kein Modell.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model itself.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, nicht das Modell selbst.</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or download the raw file.</source>
        <translation>Führen Sie in seinem Repository „git lfs pull“ aus, oder laden Sie die Rohdatei herunter.</translation>
    </message>
    <message>
        <source>This is an HTML web page, not a model.</source>
        <translation>Dies ist eine HTML-Webseite, kein Modell.</translation>
    </message>
    <message>
        <source>Download the raw file, not its page.</source>
        <translation>Laden Sie die Rohdatei herunter, nicht ihre Seite.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is too short to be a model: it ends after {0} bytes.</source>
        <translation>Die Datei ist zu kurz für ein Modell: Sie endet nach {0} Bytes.</translation>
    </message>
    <message>
        <source>This is UTF-16 text.</source>
        <translation>Dies ist UTF-16-Text.</translation>
    </message>
    <message>
        <source>If it holds a C array, save it as UTF-8.</source>
        <translation>Falls er ein C-Array enthält, speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros, as an unfinished download does.</source>
        <translation>Die Datei beginnt nur mit Nullen, wie ein unfertiger Download.</translation>
    </message>
    <message>
        <source>The model is truncated or damaged: an offset or length in it leads outside the file&apos;s {0} bytes, or to no valid table.</source>
        <translation>Das Modell ist abgeschnitten oder beschädigt: Ein Offset oder eine Länge führt aus den {0} Bytes der Datei hinaus oder zu keiner gültigen Tabelle.</translation>
    </message>
    <message>
        <source>The model has {0} {1}; the limit is {2}.</source>
        <translation>Das Modell hat {0} {1}; die Grenze ist {2}.</translation>
    </message>
    <message>
        <source>subgraphs</source>
        <translation>Teilgraphen</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>The model repeats its lists so often that it exceeds the limit on memory.</source>
        <translation>Das Modell wiederholt seine Listen so oft, dass es die Speichergrenze überschreitet.</translation>
    </message>
    <message>
        <source>The model is truncated: a buffer of {0} bytes at offset {1} lies past the end of the file, which has {2} bytes.</source>
        <translation>Das Modell ist abgeschnitten: Ein Puffer von {0} Bytes bei Offset {1} liegt hinter dem Ende der Datei, die {2} Bytes hat.</translation>
    </message>
    <message>
        <source>Tensor #{0}</source>
        <translation>Tensor #{0}</translation>
    </message>
    <message>
        <source>A metadata entry</source>
        <translation>Ein Metadateneintrag</translation>
    </message>
    <message>
        <source>{0} refers to buffer {1}, which does not exist: the model has {2} buffers.</source>
        <translation>{0} verweist auf Puffer {1}, den es nicht gibt: Das Modell hat {2} Puffer.</translation>
    </message>
    <message>
        <source>dimensions in one tensor</source>
        <translation>Dimensionen in einem Tensor</translation>
    </message>
    <message>
        <source>Operator #{0} refers to operator code {1}, which does not exist: the model has {2}.</source>
        <translation>Operator #{0} verweist auf den Operatorcode {1}, den es nicht gibt: Das Modell hat {2}.</translation>
    </message>
    <message>
        <source>The tensor has {0} values; at most {1} can be expanded at once.</source>
        <translation>Der Tensor hat {0} Werte; höchstens {1} lassen sich auf einmal entpacken.</translation>
    </message>
    <message>
        <source>The .npy file&apos;s header is damaged.</source>
        <translation>Der Kopf der .npy-Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>Save the array again with numpy.save.</source>
        <translation>Speichern Sie das Array erneut mit numpy.save.</translation>
    </message>
    <message>
        <source>The .npy file holds elements of type &quot;{0}&quot;, which no tensor has.</source>
        <translation>Die .npy-Datei enthält Elemente des Typs „{0}“, den kein Tensor hat.</translation>
    </message>
    <message>
        <source>Convert the array with astype to little-endian integers or floats.</source>
        <translation>Wandeln Sie das Array mit astype in Little-Endian-Ganzzahlen oder -Gleitkommazahlen um.</translation>
    </message>
    <message>
        <source>This is not a NumPy .npy file.</source>
        <translation>Dies ist keine NumPy-.npy-Datei.</translation>
    </message>
    <message>
        <source>The .npy file is truncated: {0} bytes are too few for {1} of {2}.</source>
        <translation>Die .npy-Datei ist abgeschnitten: {0} Bytes sind zu wenig für {1} vom Typ {2}.</translation>
    </message>
    <message>
        <source>{0} refers to tensor {1}, which does not exist: the subgraph has {2} tensors.</source>
        <translation>{0} verweist auf Tensor {1}, den es nicht gibt: Der Teilgraph hat {2} Tensoren.</translation>
    </message>
    <message>
        <source>{0} refers to subgraph {1}, which does not exist: the model has {2}.</source>
        <translation>{0} verweist auf Teilgraph {1}, den es nicht gibt: Das Modell hat {2}.</translation>
    </message>
    <message>
        <source>An input or output of subgraph {0}</source>
        <translation>Eine Ein- oder Ausgabe von Teilgraph {0}</translation>
    </message>
    <message>
        <source>The quantization of tensor {0}</source>
        <translation>Die Quantisierung von Tensor {0}</translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation>Das Modell hat keinen Teilgraphen.</translation>
    </message>
    <message>
        <source>Signature &quot;{0}&quot;</source>
        <translation>Die Signatur „{0}“</translation>
    </message>
    <message>
        <source>its traversal order or its blocks do not match its shape</source>
        <translation>seine Durchlaufreihenfolge oder seine Blöcke passen nicht zu seiner Form</translation>
    </message>
    <message>
        <source>the sizes, segments or indices of its level {0} do not match its shape</source>
        <translation>die Größen, Segmente oder Indizes seiner Ebene {0} passen nicht zu seiner Form</translation>
    </message>
    <message>
        <source>its buffer holds fewer than its {0} stored values</source>
        <translation>sein Puffer enthält weniger als seine {0} gespeicherten Werte</translation>
    </message>
    <message>
        <source>The sparse tensor cannot be expanded: {0}.</source>
        <translation>Der dünn besetzte Tensor lässt sich nicht entpacken: {0}.</translation>
    </message>
    <message>
        <source>The tensor holds no numbers that can be read.</source>
        <translation>Der Tensor enthält keine lesbaren Zahlen.</translation>
    </message>
    <message>
        <source>The tensor has more blocks than scales or zero points.</source>
        <translation>Der Tensor hat mehr Blöcke als Skalierungen oder Nullpunkte.</translation>
    </message>
    <message>
        <source>The tensor holds {0}, not integers.</source>
        <translation>Der Tensor enthält {0}, keine Ganzzahlen.</translation>
    </message>
    <message>
        <source>The string tensor is damaged: its offsets lead outside its buffer.</source>
        <translation>Der String-Tensor ist beschädigt: Seine Offsets führen aus seinem Puffer hinaus.</translation>
    </message>
    <message>
        <source>The model cannot be written: number {0} of {1} is from a newer schema, and would be lost.</source>
        <translation>Das Modell lässt sich nicht schreiben: Nummer {0} von {1} stammt aus einem neueren Schema und ginge verloren.</translation>
    </message>
    <message>
        <source>Choose one of {0}.</source>
        <translation>Zur Wahl stehen: {0}.</translation>
    </message>
    <message>
        <source>There is no accelerator named &quot;{0}&quot;.</source>
        <translation>Es gibt keinen Beschleuniger namens „{0}“.</translation>
    </message>
    <message>
        <source>No block of this {0} operation fits the NPU&apos;s shared buffer.</source>
        <translation>Kein Block dieser {0}-Operation passt in den gemeinsamen Puffer der NPU.</translation>
    </message>
    <message>
        <source>{0} has no [Board] section.</source>
        <translation>{0} hat keinen Abschnitt [Board].</translation>
    </message>
    <message>
        <source>Pass a vendor&apos;s file with --config, and name its NPU with --accelerator-config.</source>
        <translation>Übergeben Sie die Datei eines Herstellers mit --config, und nennen Sie die NPU mit --accelerator-config.</translation>
    </message>
    <message>
        <source>{0}, line {1}: the [Board] section has no {2}.</source>
        <translation>{0}, Zeile {1}: Im Abschnitt [Board] fehlt {2}.</translation>
    </message>
    <message>
        <source>{0} was saved by a newer Carina.</source>
        <translation>{0} wurde von einem neueren Carina gespeichert.</translation>
    </message>
    <message>
        <source>There is no board named &quot;{0}&quot;.</source>
        <translation>Es gibt kein Board namens „{0}“.</translation>
    </message>
    <message>
        <source>Did you mean {0}?</source>
        <translation>Meinten Sie {0}?</translation>
    </message>
    <message>
        <source>A board&apos;s name needs a letter or a digit.</source>
        <translation>Der Name eines Boards braucht einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
        <source>{0} is the name of a preset.</source>
        <translation>{0} ist der Name einer Vorgabe.</translation>
    </message>
    <message>
        <source>Give your board another name.</source>
        <translation>Geben Sie Ihrem Board einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot remove the board {0}: {1}.</source>
        <translation>Das Board {0} lässt sich nicht entfernen: {1}.</translation>
    </message>
    <message>
        <source>There is no saved board named &quot;{0}&quot;.</source>
        <translation>Es gibt kein gespeichertes Board namens „{0}“.</translation>
    </message>
    <message>
        <source>The command stream gives {0} the reserved mode {1}.</source>
        <translation>Der Befehlsstrom gibt {0} den reservierten Modus {1}.</translation>
    </message>
    <message>
        <source>The command stream has a strided transfer, which Carina cannot read.</source>
        <translation>Der Befehlsstrom enthält einen Transfer mit Schrittweite, den Carina nicht lesen kann.</translation>
    </message>
    <message>
        <source>The NPU register {0} cannot hold {1}.</source>
        <translation>Das NPU-Register {0} kann {1} nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The command stream needs {0}, but the NPU takes at most {1}.</source>
        <translation>Der Befehlsstrom braucht {0}, die NPU nimmt aber höchstens {1}.</translation>
    </message>
    <message>
        <source>The driver payload has the COP2 format. Carina reads COP1.</source>
        <translation>Die Treiberdaten haben das Format COP2. Carina liest COP1.</translation>
    </message>
    <message>
        <source>The driver payload does not start with COP1, or is not a whole number of words.</source>
        <translation>Die Treiberdaten beginnen nicht mit COP1 oder bestehen nicht aus ganzen Wörtern.</translation>
    </message>
    <message>
        <source>The driver payload has the action {0}, which the driver refuses.</source>
        <translation>Die Treiberdaten enthalten die Aktion {0}, die der Treiber ablehnt.</translation>
    </message>
    <message>
        <source>The driver payload is cut short.</source>
        <translation>Die Treiberdaten sind abgeschnitten.</translation>
    </message>
    <message>
        <source>The driver payload must have one command stream, after its configuration.</source>
        <translation>Die Treiberdaten müssen genau einen Befehlsstrom enthalten, nach ihrer Konfiguration.</translation>
    </message>
    <message>
        <source>The command stream has the unknown command {0} at word {1}.</source>
        <translation>Der Befehlsstrom enthält bei Wort {1} den unbekannten Befehl {0}.</translation>
    </message>
    <message>
        <source>The command stream ends in the middle of {0}.</source>
        <translation>Der Befehlsstrom endet mitten in {0}.</translation>
    </message>
    <message>
        <source>{0}, line {1}: the section [{2}] is unknown.</source>
        <translation>{0}, Zeile {1}: Der Abschnitt [{2}] ist unbekannt.</translation>
    </message>
    <message>
        <source>{0}, line {1}: the key {2} is unknown, and is ignored.</source>
        <translation>{0}, Zeile {1}: Der Schlüssel {2} ist unbekannt und wird ignoriert.</translation>
    </message>
    <message>
        <source>The configuration has no section [{0}{1}].</source>
        <translation>Die Konfiguration hat keinen Abschnitt [{0}{1}].</translation>
    </message>
    <message>
        <source>the name of a section, such as {0}{1}</source>
        <translation>der Name eines Abschnitts, etwa {0}{1}</translation>
    </message>
    <message>
        <source>a section that does not inherit from this one</source>
        <translation>ein Abschnitt, der nicht von diesem erbt</translation>
    </message>
    <message>
        <source>The section {0}, on line {1}, has no {2}.</source>
        <translation>Im Abschnitt {0} in Zeile {1} fehlt {2}.</translation>
    </message>
    <message>
        <source>Sram, Dram, OnChipFlash or OffChipFlash</source>
        <translation>Sram, Dram, OnChipFlash oder OffChipFlash</translation>
    </message>
    <message>
        <source>The configuration offers several choices: {0}.</source>
        <translation>Die Konfiguration bietet mehrere Möglichkeiten: {0}.</translation>
    </message>
    <message>
        <source>{0} has no sections.</source>
        <translation>{0} hat keine Abschnitte.</translation>
    </message>
    <message>
        <source>Axi0 or Axi1</source>
        <translation>Axi0 oder Axi1</translation>
    </message>
    <message>
        <source>Name one with --system-config.</source>
        <translation>Nennen Sie eine mit --system-config.</translation>
    </message>
    <message>
        <source>Name one with --memory-mode.</source>
        <translation>Nennen Sie eine mit --memory-mode.</translation>
    </message>
    <message>
        <source>The system {0} has no {1}, so the estimate takes that memory to be faster than it may be.</source>
        <translation>Dem System {0} fehlt {1}; die Schätzung hält diesen Speicher daher womöglich für zu schnell.</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>The system {0} has a clock of {1} Hz.</source>
        <translation>Das System {0} hat einen Takt von {1} Hz.</translation>
    </message>
    <message>
        <source>Give the clock in hertz, such as 400e6.</source>
        <translation>Geben Sie den Takt in Hertz an, etwa 400e6.</translation>
    </message>
    <message>
        <source>The {0} of the system {1} has a figure out of range.</source>
        <translation>{0} des Systems {1} hat einen Wert außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>A clock scale lies from {0} to {1}, a burst is at least 1 byte, and no figure is negative.</source>
        <translation>Ein Taktfaktor liegt zwischen {0} und {1}, ein Burst hat mindestens 1 Byte, und kein Wert ist negativ.</translation>
    </message>
    <message>
        <source>Both ports of the system {0} have {1}, so they must have the same figures.</source>
        <translation>An beiden Ports des Systems {0} hängt {1}; sie müssen daher dieselben Werte haben.</translation>
    </message>
    <message>
        <source>The memory mode {0} puts the arena in the {1} of {2}, which cannot be written.</source>
        <translation>Der Speichermodus {0} legt die Arena in {1} von {2}, wo nicht geschrieben werden kann.</translation>
    </message>
    <message>
        <source>Choose Shared_Sram or Sram_Only, or a system with DRAM.</source>
        <translation>Wählen Sie Shared_Sram oder Sram_Only oder ein System mit DRAM.</translation>
    </message>
    <message>
        <source>The memory mode {0} puts the cache in the {1} of {2}, but it must be in Sram.</source>
        <translation>Der Speichermodus {0} legt den Cache in {1} von {2}; er muss aber in Sram liegen.</translation>
    </message>
    <message>
        <source>The options of an ethos-u operator must be the flexbuffer integer 1.</source>
        <translation>Die Optionen eines ethos-u-Operators müssen die Flexbuffer-Ganzzahl 1 sein.</translation>
    </message>
    <message>
        <source>An ethos-u operator lacks its payload, constants, scratch or another operand.</source>
        <translation>Einem ethos-u-Operator fehlen Treiberdaten, Konstanten, Arbeitsspeicher oder ein anderer Operand.</translation>
    </message>
    <message>
        <source>The arena plan does not list the model&apos;s {0} tensors.</source>
        <translation>Der Arenaplan führt nicht die {0} Tensoren des Modells auf.</translation>
    </message>
    <message>
        <source>The arena plan has a negative offset.</source>
        <translation>Der Arenaplan enthält einen negativen Offset.</translation>
    </message>
    <message>
        <source>The model has commands for both {0} and {1}.</source>
        <translation>Das Modell hat Befehle sowohl für {0} als auch für {1}.</translation>
    </message>
    <message>
        <source>a section name, such as [System_Config.My_Board], must come first</source>
        <translation>zuerst muss ein Abschnittsname stehen, etwa [System_Config.My_Board]</translation>
    </message>
    <message>
        <source>this is not a section name, a comment or KEY=VALUE</source>
        <translation>dies ist weder ein Abschnittsname noch ein Kommentar noch SCHLÜSSEL=WERT</translation>
    </message>
    <message>
        <source>the section name has no closing bracket</source>
        <translation>dem Abschnittsnamen fehlt die schließende Klammer</translation>
    </message>
    <message>
        <source>the section [{0}] was already given on line {1}</source>
        <translation>der Abschnitt [{0}] steht schon in Zeile {1}</translation>
    </message>
    <message>
        <source>a file may have at most {0} sections</source>
        <translation>eine Datei darf höchstens {0} Abschnitte haben</translation>
    </message>
    <message>
        <source>{0} was already given on line {1}</source>
        <translation>{0} steht schon in Zeile {1}</translation>
    </message>
    <message>
        <source>a section may have at most {0} keys</source>
        <translation>ein Abschnitt darf höchstens {0} Schlüssel haben</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}.</source>
        <translation>{0}, Zeile {1}: {2}.</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>eine ganze Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2} is &quot;{3}&quot;, but must be {4}.</source>
        <translation>{0}, Zeile {1}: {2} ist „{3}“; erwartet wird {4}.</translation>
    </message>
    <message>
        <source>Put the comment on a line of its own.</source>
        <translation>Setzen Sie den Kommentar in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>{0} is not UTF-8 text: it is binary, or was saved as UTF-16.</source>
        <translation>{0} ist kein UTF-8-Text: Die Datei ist binär oder wurde als UTF-16 gespeichert.</translation>
    </message>
    <message>
        <source>Save the configuration file as UTF-8.</source>
        <translation>Speichern Sie die Konfigurationsdatei als UTF-8.</translation>
    </message>
    <message>
        <source>The tensors &quot;{0}&quot; and &quot;{1}&quot; are live together, and share bytes.</source>
        <translation>Die Tensoren „{0}“ und „{1}“ sind gleichzeitig in Gebrauch und teilen sich Bytes.</translation>
    </message>
    <message>
        <source>It writes over &quot;{0}&quot;, which is read later.</source>
        <translation>Er überschreibt „{0}“, der später gelesen wird.</translation>
    </message>
    <message>
        <source>It reads &quot;{0}&quot;, which the delegate passes on only if it is an input.</source>
        <translation>Er liest „{0}“, den das Delegate nur als Eingabe weiterreicht.</translation>
    </message>
    <message>
        <source>{0} of the {1} bytes of &quot;{2}&quot; are never written.</source>
        <translation>{0} der {1} Bytes von „{2}“ werden nie geschrieben.</translation>
    </message>
    <message>
        <source>TFLite Micro may put this operator&apos;s work buffer on the state &quot;{0}&quot;.</source>
        <translation>TFLite Micro könnte den Arbeitspuffer dieses Operators auf den Zustand „{0}“ legen.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; shares bytes with a state.</source>
        <translation>Der Tensor „{0}“ teilt sich Bytes mit einem Zustand.</translation>
    </message>
    <message>
        <source>Outside the first subgraph, TFLite Micro may not find the unplanned state &quot;{0}&quot;.</source>
        <translation>Außerhalb des ersten Teilgraphen findet TFLite Micro den ungeplanten Zustand „{0}“ womöglich nicht.</translation>
    </message>
    <message>
        <source>It cannot take {0} input.</source>
        <translation>Er kann keine {0}-Eingabe verarbeiten.</translation>
    </message>
    <message>
        <source>With 32 bits or two cores, its input must be NHWC.</source>
        <translation>Bei 32 Bit oder zwei Kernen muss seine Eingabe NHWC sein.</translation>
    </message>
    <message>
        <source>Its clamp runs from {0} down to {1}.</source>
        <translation>Seine Begrenzung läuft von {0} abwärts bis {1}.</translation>
    </message>
    <message>
        <source>A sum of 32-bit input cannot use 40-bit accumulators.</source>
        <translation>Eine Summe über 32-Bit-Eingaben kann keine 40-Bit-Akkumulatoren nutzen.</translation>
    </message>
    <message>
        <source>It uses floating-point accumulators.</source>
        <translation>Er verwendet Gleitkomma-Akkumulatoren.</translation>
    </message>
    <message>
        <source>A maximum or a padded average may ignore its output scale.</source>
        <translation>Ein Maximum oder ein aufgefüllter Mittelwert ignoriert womöglich seine Ausgabeskalierung.</translation>
    </message>
    <message>
        <source>An input of type {0} has the zero point {1}.</source>
        <translation>Eine Eingabe vom Typ {0} hat den Nullpunkt {1}.</translation>
    </message>
    <message>
        <source>It writes one channel, not {0}.</source>
        <translation>Er schreibt einen Kanal, nicht {0}.</translation>
    </message>
    <message>
        <source>Its padding leaves no input.</source>
        <translation>Seine Auffüllung lässt keine Eingabe übrig.</translation>
    </message>
    <message>
        <source>A padded average is at most 8x8, not {0}x{1}.</source>
        <translation>Ein aufgefüllter Mittelwert ist höchstens 8x8 groß, nicht {0}x{1}.</translation>
    </message>
    <message>
        <source>Its kernel spans {0}x{1}, which is over {2} rows or {3} taps.</source>
        <translation>Sein Kern überspannt {0}x{1} und damit mehr als {2} Zeilen oder {3} Stützstellen.</translation>
    </message>
    <message>
        <source>It has a stride of {0}.</source>
        <translation>Er hat eine Schrittweite von {0}.</translation>
    </message>
    <message>
        <source>It upscales the input of an elementwise or strided operation.</source>
        <translation>Er vergrößert die Eingabe einer elementweisen Operation oder einer mit Schrittweite.</translation>
    </message>
    <message>
        <source>A base or stride of its {0} is not a multiple of {1}.</source>
        <translation>Eine Basis oder Schrittweite von {0} ist kein Vielfaches von {1}.</translation>
    </message>
    <message>
        <source>Its {0} stream has {1} bytes for {2} channels.</source>
        <translation>Sein Strom „{0}“ hat {1} Bytes für {2} Kanäle.</translation>
    </message>
    <message>
        <source>The base or length of its {0} stream is not a multiple of 16.</source>
        <translation>Basis oder Länge seines Stroms „{0}“ ist kein Vielfaches von 16.</translation>
    </message>
    <message>
        <source>Its block of {0}x{1}x{2} is not a whole number of micro-blocks.</source>
        <translation>Sein Block von {0}x{1}x{2} besteht nicht aus ganzen Mikroblöcken.</translation>
    </message>
    <message>
        <source>It cuts {0} channels into blocks of {1}.</source>
        <translation>Er zerlegt {0} Kanäle in Blöcke zu {1}.</translation>
    </message>
    <message>
        <source>Its {0} needs {1} banks, but has {2}.</source>
        <translation>{0} braucht {1} Bänke, hat aber {2}.</translation>
    </message>
    <message>
        <source>Its input buffer ends at bank {0}, past the accumulators or the last bank.</source>
        <translation>Sein Eingabepuffer endet bei Bank {0}, hinter den Akkumulatoren oder der letzten Bank.</translation>
    </message>
    <message>
        <source>Its accumulators end at bank {0} of {1}.</source>
        <translation>Seine Akkumulatoren enden bei Bank {0} von {1}.</translation>
    </message>
    <message>
        <source>Its buffers reach into the table banks.</source>
        <translation>Seine Puffer reichen in die Tabellenbänke.</translation>
    </message>
    <message>
        <source>Its accumulators start at bank {0}, in the middle of a granule.</source>
        <translation>Seine Akkumulatoren beginnen bei Bank {0}, mitten in einer Zuteilungseinheit.</translation>
    </message>
    <message>
        <source>Its table of {0} bytes does not fit from slot {1}.</source>
        <translation>Seine Tabelle von {0} Bytes passt nicht ab Platz {1}.</translation>
    </message>
    <message>
        <source>It depends on {0}, which the stream has not written.</source>
        <translation>Er hängt von {0} ab, das der Strom nicht geschrieben hat.</translation>
    </message>
    <message>
        <source>{0} has reserved bits set.</source>
        <translation>In {0} sind reservierte Bits gesetzt.</translation>
    </message>
    <message>
        <source>{0} asks for something that this NPU lacks.</source>
        <translation>{0} verlangt etwas, das dieser NPU fehlt.</translation>
    </message>
    <message>
        <source>A dilated kernel cannot span an even size.</source>
        <translation>Ein dilatierter Kern kann keine gerade Größe überspannen.</translation>
    </message>
    <message>
        <source>Its input and output differ in depth.</source>
        <translation>Seine Ein- und Ausgabe unterscheiden sich in der Tiefe.</translation>
    </message>
    <message>
        <source>It asks for 4x4 sub-kernels.</source>
        <translation>Er verlangt 4x4-Teilkerne.</translation>
    </message>
    <message>
        <source>The driver takes an interrupt for the end of the job.</source>
        <translation>Der Treiber hält einen Interrupt für das Ende des Auftrags.</translation>
    </message>
    <message>
        <source>The stream does not end with its only STOP.</source>
        <translation>Der Strom endet nicht mit seinem einzigen STOP.</translation>
    </message>
    <message>
        <source>An address or the length is not a multiple of 16.</source>
        <translation>Eine Adresse oder die Länge ist kein Vielfaches von 16.</translation>
    </message>
    <message>
        <source>It moves no bytes.</source>
        <translation>Er bewegt keine Bytes.</translation>
    </message>
    <message>
        <source>It reads the shared buffer, or writes it outside the table banks.</source>
        <translation>Er liest den gemeinsamen Puffer oder schreibt ihn außerhalb der Tabellenbänke.</translation>
    </message>
    <message>
        <source>In TFLite an operator never becomes ready: it reads what it, or a later one, writes.</source>
        <translation>In TFLite wird ein Operator nie bereit: Er liest, was er selbst oder ein späterer schreibt.</translation>
    </message>
    <message>
        <source>For a delegate TFLite runs operator {0} early, and the plan does not hold in that order.</source>
        <translation>Für ein Delegate führt TFLite Operator {0} früher aus, und in dieser Reihenfolge gilt der Plan nicht.</translation>
    </message>
    <message>
        <source>The delegate finds the plan of the first subgraph only.</source>
        <translation>Das Delegate findet nur den Plan des ersten Teilgraphen.</translation>
    </message>
    <message>
        <source>It has {0} inputs and {1} outputs; the delegate has room for {2} of each.</source>
        <translation>Er hat {0} Eingaben und {1} Ausgaben; das Delegate hat Platz für je {2}.</translation>
    </message>
    <message>
        <source>It uses region {0}, which the delegate&apos;s firmware does not pass.</source>
        <translation>Er nutzt Region {0}, die die Firmware des Delegates nicht übergibt.</translation>
    </message>
    <message>
        <source>A variable is read before CALL_ONCE has assigned it, which TFLite refuses.</source>
        <translation>Eine Variable wird gelesen, bevor CALL_ONCE sie belegt hat, was TFLite ablehnt.</translation>
    </message>
    <message>
        <source>The commands are for {0}, which Carina cannot check.</source>
        <translation>Die Befehle sind für {0}, was Carina nicht prüfen kann.</translation>
    </message>
    <message>
        <source>The configuration word is not that of an {0}.</source>
        <translation>Das Konfigurationswort ist nicht das einer {0}.</translation>
    </message>
    <message>
        <source>The command stream is longer than {0}.</source>
        <translation>Der Befehlsstrom ist länger als {0}.</translation>
    </message>
    <message>
        <source>TFLite Micro refuses a builtin operator that has custom options.</source>
        <translation>TFLite Micro lehnt einen eingebauten Operator mit benutzerdefinierten Optionen ab.</translation>
    </message>
    <message>
        <source>TFLite Micro refuses the intermediate tensor &quot;{0}&quot;, since it is not empty.</source>
        <translation>TFLite Micro lehnt den Zwischentensor „{0}“ ab, weil er nicht leer ist.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is declared with {1} bytes, but holds {2}.</source>
        <translation>Der Tensor „{0}“ ist mit {1} Bytes deklariert, enthält aber {2}.</translation>
    </message>
    <message>
        <source>The ethos-u operators must share one tensor of constants.</source>
        <translation>Die ethos-u-Operatoren müssen sich einen Tensor mit Konstanten teilen.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is stored outside the flatbuffer, where TFLite Micro does not look.</source>
        <translation>Der Tensor „{0}“ liegt außerhalb des Flatbuffers, wo TFLite Micro nicht sucht.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the file.</source>
        <translation>Der Tensor „{0}“ liegt in der Datei nicht auf einer 16-Byte-Grenze.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is not on a 16-byte boundary in the arena.</source>
        <translation>Der Tensor „{0}“ liegt in der Arena nicht auf einer 16-Byte-Grenze.</translation>
    </message>
    <message>
        <source>The scratch tensor is not planned at the start of the arena.</source>
        <translation>Der Scratch-Tensor ist nicht am Anfang der Arena geplant.</translation>
    </message>
    <message>
        <source>The operand &quot;{0}&quot; has no place in the arena plan.</source>
        <translation>Der Operand „{0}“ hat keinen Platz im Arenaplan.</translation>
    </message>
    <message>
        <source>The file has {0} arena plans.</source>
        <translation>Die Datei hat {0} Arenapläne.</translation>
    </message>
    <message>
        <source>The file was compiled for {0}, so the driver of an {1} refuses it.</source>
        <translation>Die Datei wurde für {0} kompiliert; der Treiber einer {1} lehnt sie daher ab.</translation>
    </message>
    <message>
        <source>The fast scratch has {0}, and the driver refuses it on a board with {1} of cache.</source>
        <translation>Der schnelle Scratch-Speicher hat {0}; auf einem Board mit {1} Cache lehnt der Treiber ihn ab.</translation>
    </message>
    <message>
        <source>The file needs a cache apart from its arena, which the memory mode {0} lacks.</source>
        <translation>Die Datei braucht einen von der Arena getrennten Cache, den der Speichermodus {0} nicht hat.</translation>
    </message>
    <message>
        <source>Command {0} ({1}): {2}</source>
        <translation>Befehl {0} ({1}): {2}</translation>
    </message>
    <message>
        <source>Its {0} covers bytes {1} to {2} of region {3}, which has {4}.</source>
        <translation>{0} umfasst die Bytes {1} bis {2} von Region {3}, die {4} hat.</translation>
    </message>
    <message>
        <source>Its {0} has too many separate pieces to check.</source>
        <translation>{0} hat zu viele getrennte Stücke für eine Prüfung.</translation>
    </message>
    <message>
        <source>It writes to region {0}, which is constant.</source>
        <translation>Er schreibt in Region {0}, die konstant ist.</translation>
    </message>
    <message>
        <source>Its source and destination overlap.</source>
        <translation>Quelle und Ziel überlappen sich.</translation>
    </message>
    <message>
        <source>Its weights or scales come from an operation that may still run.</source>
        <translation>Seine Gewichte oder Skalierungen stammen von einer Operation, die noch laufen kann.</translation>
    </message>
    <message>
        <source>Its {0} shares bytes with the {1} of command {2}, which may still run; {3} {4} is due.</source>
        <translation>{0} teilt sich Bytes mit {1} von Befehl {2}, der noch laufen kann; {3} {4} ist nötig.</translation>
    </message>
    <message>
        <source>Its block dependency lets it overwrite a table that is still in use.</source>
        <translation>Seine Blockabhängigkeit lässt ihn eine noch benutzte Tabelle überschreiben.</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but its input allows {1}.</source>
        <translation>Seine Blockabhängigkeit ist {0}, seine Eingabe erlaubt aber {1}.</translation>
    </message>
    <message>
        <source>No transfer has loaded all of its table.</source>
        <translation>Kein Transfer hat seine Tabelle vollständig geladen.</translation>
    </message>
    <message>
        <source>Its table has been used as buffer space since it was loaded.</source>
        <translation>Seine Tabelle wurde seit dem Laden als Puffer benutzt.</translation>
    </message>
    <message>
        <source>An operation without a table has run since its table was loaded.</source>
        <translation>Seit dem Laden seiner Tabelle lief eine Operation ohne Tabelle.</translation>
    </message>
    <message>
        <source>Its strides or tiles put several outputs on the same bytes.</source>
        <translation>Seine Schrittweiten oder Kacheln legen mehrere Ausgaben auf dieselben Bytes.</translation>
    </message>
    <message>
        <source>It overwrites part of its {0} before reading it.</source>
        <translation>Er überschreibt einen Teil von {0}, bevor er ihn liest.</translation>
    </message>
    <message>
        <source>Its output overlaps its {0}, though only behind the reads.</source>
        <translation>Seine Ausgabe überlappt {0}, allerdings nur hinter den Lesezugriffen.</translation>
    </message>
    <message>
        <source>A weight stream is damaged: {0}.</source>
        <translation>Ein Gewichtsstrom ist beschädigt: {0}.</translation>
    </message>
    <message>
        <source>A weight stream does not hold the {0} values that its operation reads.</source>
        <translation>Ein Gewichtsstrom enthält nicht die {0} Werte, die seine Operation liest.</translation>
    </message>
    <message>
        <source>it has no end mark</source>
        <translation>ihm fehlt die Endmarke</translation>
    </message>
    <message>
        <source>a slice has a reserved coding</source>
        <translation>ein Abschnitt hat eine reservierte Kodierung</translation>
    </message>
    <message>
        <source>a slice lacks its palette</source>
        <translation>einem Abschnitt fehlt die Palette</translation>
    </message>
    <message>
        <source>it ends in the middle of a slice</source>
        <translation>er endet mitten in einem Abschnitt</translation>
    </message>
    <message>
        <source>a weight is out of range</source>
        <translation>ein Gewicht liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>An operation&apos;s weights or scales lie outside their region.</source>
        <translation>Gewichte oder Skalierungen einer Operation liegen außerhalb ihrer Region.</translation>
    </message>
    <message>
        <source>A weight stream has values where its operation expects padding.</source>
        <translation>Ein Gewichtsstrom hat Werte, wo seine Operation Auffüllung erwartet.</translation>
    </message>
    <message>
        <source>An operation has no scale record for channel {0}.</source>
        <translation>Einer Operation fehlt der Skalierungseintrag für Kanal {0}.</translation>
    </message>
    <message>
        <source>The scale record of channel {0} has its reserved bits set.</source>
        <translation>Im Skalierungseintrag von Kanal {0} sind reservierte Bits gesetzt.</translation>
    </message>
    <message>
        <source>The plan has {0} offsets for {1} blocks.</source>
        <translation>Der Plan hat {0} Offsets für {1} Blöcke.</translation>
    </message>
    <message>
        <source>Block {0} is misaligned or outside the arena.</source>
        <translation>Block {0} ist falsch ausgerichtet oder liegt außerhalb der Arena.</translation>
    </message>
    <message>
        <source>Blocks {0} and {1} share bytes during step {2}.</source>
        <translation>Die Blöcke {0} und {1} teilen sich in Schritt {2} Bytes.</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} und {1} weitere</translation>
    </message>
    <message>
        <source>This model computes in floating point, and the NPU only in integers. So it runs on the CPU.</source>
        <translation>Dieses Modell rechnet in Gleitkomma, die NPU nur mit Ganzzahlen. Es läuft daher auf der CPU.</translation>
    </message>
    <message>
        <source>The model takes or gives floats, which the CPU converts: {0}.</source>
        <translation>Das Modell nimmt oder liefert Gleitkommazahlen, die die CPU umwandelt: {0}.</translation>
    </message>
    <message>
        <source>Strip the float edges, and pass quantized values with the scale and zero point that the firmware header gives.</source>
        <translation>Entfernen Sie die Float-Ränder, und übergeben Sie quantisierte Werte mit Skalierung und Nullpunkt aus dem Firmware-Header.</translation>
    </message>
    <message>
        <source>{0} runs on the CPU. {1}</source>
        <translation>{0} läuft auf der CPU. {1}</translation>
    </message>
    <message>
        <source>The model ends on the CPU, with {0}.</source>
        <translation>Das Modell endet auf der CPU, mit {0}.</translation>
    </message>
    <message>
        <source>Where the count is free, train with a multiple of 16.</source>
        <translation>Wo die Anzahl frei wählbar ist, trainieren Sie mit einem Vielfachen von 16.</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of the {0}, so it shows the plan but no cycles.</source>
        <translation>Carina kann die Befehle der {0} nicht dekodieren und zeigt daher den Plan, aber keine Zyklen.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Dateigröße</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Estimated cycles</source>
        <translation>Geschätzte Zyklen</translation>
    </message>
    <message>
        <source>Operators on the CPU</source>
        <translation>Operatoren auf der CPU</translation>
    </message>
    <message>
        <source>Rough CPU cycles</source>
        <translation>CPU-Zyklen, grob</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>{0} against {1}</source>
        <translation>{0} gegenüber {1}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Operators that differ</source>
        <translation>Abweichende Operatoren</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>Teilgraph</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Cycles before</source>
        <translation>Zyklen vorher</translation>
    </message>
    <message>
        <source>Cycles after</source>
        <translation>Zyklen nachher</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Am kleinsten</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Fastest that fits</source>
        <translation>Schnellstes, das passt</translation>
    </message>
    <message>
        <source>in blocks, or custom</source>
        <translation>blockweise oder benutzerdefiniert</translation>
    </message>
    <message>
        <source>{0} scales on axis {1}</source>
        <translation>{0} Skalierungen auf Achse {1}</translation>
    </message>
    <message>
        <source>scale {0}, zero point {1}</source>
        <translation>Skalierung {0}, Nullpunkt {1}</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} von {1}</translation>
    </message>
    <message>
        <source>{0}, {1} MB/s</source>
        <translation>{0}, {1} MB/s</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>Teilgraphen</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Attached files</source>
        <translation>Angehängte Dateien</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>Speichermodus</translation>
    </message>
    <message>
        <source>NPU clock</source>
        <translation>NPU-Takt</translation>
    </message>
    <message>
        <source>Weights in</source>
        <translation>Gewichte in</translation>
    </message>
    <message>
        <source>Arena in</source>
        <translation>Arena in</translation>
    </message>
    <message>
        <source>SRAM budget</source>
        <translation>SRAM-Budget</translation>
    </message>
    <message>
        <source>Flash budget</source>
        <translation>Flash-Budget</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Pinned to the CPU</source>
        <translation>An die CPU gebunden</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tensor arena</source>
        <translation>Tensor-Arena</translation>
    </message>
    <message>
        <source>{0} bytes</source>
        <translation>{0} Bytes</translation>
    </message>
    <message>
        <source>NPU time, estimated</source>
        <translation>NPU-Zeit, geschätzt</translation>
    </message>
    <message>
        <source>{0} ({1} cycles)</source>
        <translation>{0} ({1} Zyklen)</translation>
    </message>
    <message>
        <source>CPU time, rough</source>
        <translation>CPU-Zeit, grob</translation>
    </message>
    <message>
        <source>{0} on a {1}</source>
        <translation>{0} auf einem {1}</translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU</source>
        <translation>{0} auf der NPU, {1} auf der CPU</translation>
    </message>
    <message>
        <source>{0} on the NPU, {1} on the CPU, {2} folded away</source>
        <translation>{0} auf der NPU, {1} auf der CPU, {2} wegoptimiert</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verifikation</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>Belegungen</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>SRAM against cycles</source>
        <translation>SRAM gegen Zyklen</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Geschätzte Zeit</translation>
    </message>
    <message>
        <source>{0} ({1} bytes)</source>
        <translation>{0} ({1} Bytes)</translation>
    </message>
    <message>
        <source>In this memory mode the arena is in {0}, and the SRAM holds only the NPU&apos;s cache.</source>
        <translation>In diesem Speichermodus liegt die Arena in {0}, und das SRAM enthält nur den Cache der NPU.</translation>
    </message>
    <message>
        <source>Replace these operators, end the model before them, or register kernels of your own.</source>
        <translation>Ersetzen Sie diese Operatoren, lassen Sie das Modell davor enden, oder registrieren Sie eigene Kernel.</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>Kompiliert</translation>
    </message>
    <message>
        <source>Of the flash, {0} are the NPU&apos;s weights and tables, and {1} its commands.</source>
        <translation>Vom Flash sind {0} Gewichte und Tabellen der NPU und {1} ihre Befehle.</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>on-chip flash</source>
        <translation>On-Chip-Flash</translation>
    </message>
    <message>
        <source>off-chip flash</source>
        <translation>externer Flash</translation>
    </message>
    <message>
        <source>MAC array</source>
        <translation>MAC-Array</translation>
    </message>
    <message>
        <source>weight decoder</source>
        <translation>Gewichtsdekoder</translation>
    </message>
    <message>
        <source>output stage</source>
        <translation>Ausgabestufe</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>the NPU</source>
        <translation>die NPU</translation>
    </message>
    <message>
        <source>staged weights of {0}</source>
        <translation>vorgeladene Gewichte von {0}</translation>
    </message>
    <message>
        <source>a work buffer of {0}</source>
        <translation>Arbeitspuffer von {0}</translation>
    </message>
    <message>
        <source>rolling rows of tensor {0}, {1}</source>
        <translation>umlaufende Zeilen von Tensor {0}, {1}</translation>
    </message>
    <message>
        <source>state tensor {0}, {1}</source>
        <translation>Zustandstensor {0}, {1}</translation>
    </message>
    <message>
        <source>tensor {0}, {1}</source>
        <translation>Tensor {0}, {1}</translation>
    </message>
    <message>
        <source>{0} of SRAM</source>
        <translation>{0} SRAM</translation>
    </message>
    <message>
        <source>{0} NPU cycles</source>
        <translation>{0} NPU-Zyklen</translation>
    </message>
    <message>
        <source>roughly {0} CPU cycles</source>
        <translation>grob {0} CPU-Zyklen</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>The compiled file does not run {0} unchanged on the CPU, and there is nothing to compare it with: {1}.</source>
        <translation>Die kompilierte Datei führt {0} nicht unverändert auf der CPU aus, und es gibt nichts zum Vergleich: {1}.</translation>
    </message>
    <message>
        <source>The results differ, but the reference kernel of {0} overflows on this input or refuses it.</source>
        <translation>Die Ergebnisse weichen ab, aber der Referenzkernel von {0} läuft bei dieser Eingabe über oder lehnt sie ab.</translation>
    </message>
    <message>
        <source>It shows in tensor {0}: {1}.</source>
        <translation>Es zeigt sich in Tensor {0}: {1}.</translation>
    </message>
    <message>
        <source>The outputs depend on memory that nothing has written.</source>
        <translation>Die Ausgaben hängen von Speicher ab, den nichts geschrieben hat.</translation>
    </message>
    <message>
        <source>{0} was not run: {1}.</source>
        <translation>{0} wurde nicht ausgeführt: {1}.</translation>
    </message>
    <message>
        <source>{0} of {1} values differ, by up to {2}; at [{3}] the simulation gives {4} and the reference {5}</source>
        <translation>{0} von {1} Werten weichen ab, um bis zu {2}; bei [{3}] liefert die Simulation {4} und die Referenz {5}</translation>
    </message>
    <message>
        <source>{0} of subgraph {1}</source>
        <translation>{0} von Teilgraph {1}</translation>
    </message>
    <message>
        <source>the weights are not those of the model</source>
        <translation>die Gewichte sind nicht die des Modells</translation>
    </message>
    <message>
        <source>weight {0} is {1} in the model and {2} in the compiled file</source>
        <translation>Gewicht {0} ist {1} im Modell und {2} in der kompilierten Datei</translation>
    </message>
    <message>
        <source>the bias is {0} in the model and {1} in the compiled file</source>
        <translation>der Bias ist {0} im Modell und {1} in der kompilierten Datei</translation>
    </message>
    <message>
        <source>the scale is {0} &gt;&gt; {1} in the model and {2} &gt;&gt; {3} in the compiled file</source>
        <translation>die Skalierung ist {0} &gt;&gt; {1} im Modell und {2} &gt;&gt; {3} in der kompilierten Datei</translation>
    </message>
    <message>
        <source>{0} differs in output channel {1}: {2}, at {3}.</source>
        <translation>{0} weicht in Ausgabekanal {1} ab: {2}, bei {3}.</translation>
    </message>
    <message>
        <source>{0}, from {1}</source>
        <translation>{0}, aus {1}</translation>
    </message>
    <message>
        <source>Tensor {0} differs: {1}.</source>
        <translation>Tensor {0} weicht ab: {1}.</translation>
    </message>
    <message>
        <source>The first operator that differs is {0}: {1}.</source>
        <translation>Der erste abweichende Operator ist {0}: {1}.</translation>
    </message>
    <message>
        <source>command {0} of {1} ({2})</source>
        <translation>Befehl {0} von {1} ({2})</translation>
    </message>
    <message>
        <source>{0}, on the CPU</source>
        <translation>{0}, auf der CPU</translation>
    </message>
    <message>
        <source>its arena of {0} is too large to simulate</source>
        <translation>seine Arena von {0} ist zu groß für die Simulation</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>a pooling window holds nothing but padding</source>
        <translation>ein Pooling-Fenster enthält nur Auffüllung</translation>
    </message>
    <message>
        <source>a sum over the depth is known only for one output channel and a 1x1 kernel</source>
        <translation>eine Summe über die Tiefe ist nur für einen Ausgabekanal und einen 1x1-Kern bekannt</translation>
    </message>
    <message>
        <source>an elementwise operation is known only without padding and upscaling</source>
        <translation>eine elementweise Operation ist nur ohne Auffüllung und Vergrößerung bekannt</translation>
    </message>
    <message>
        <source>it reaches bytes {0} to {1} of region {2}, which has {3}</source>
        <translation>er greift auf die Bytes {0} bis {1} von Region {2} zu, die {3} hat</translation>
    </message>
    <message>
        <source>a feature map of {0}x{1}x{2} is empty or too large to simulate</source>
        <translation>eine Feature-Map von {0}x{1}x{2} ist leer oder zu groß für die Simulation</translation>
    </message>
    <message>
        <source>it writes to region {0}, which is constant or missing</source>
        <translation>er schreibt in Region {0}, die konstant ist oder fehlt</translation>
    </message>
    <message>
        <source>no table is known that turns {0} into {1}</source>
        <translation>es ist keine Tabelle bekannt, die {0} in {1} umwandelt</translation>
    </message>
    <message>
        <source>Input {0} is {1}, which cannot hold the {2} values of its array.</source>
        <translation>Eingabe {0} ist {1} und kann die {2}-Werte ihres Arrays nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Save the array in the input&apos;s type, or as float32 with the real values.</source>
        <translation>Speichern Sie das Array im Typ der Eingabe oder als float32 mit den reellen Werten.</translation>
    </message>
    <message>
        <source>a tensor of {0} is too large to simulate</source>
        <translation>ein Tensor von {0} ist zu groß für die Simulation</translation>
    </message>
    <message>
        <source>Give one .npy file for each input, in the model&apos;s order.</source>
        <translation>Geben Sie für jede Eingabe eine .npy-Datei an, in der Reihenfolge des Modells.</translation>
    </message>
    <message>
        <source>Input {0} has the shape {1}, and its array {2}.</source>
        <translation>Eingabe {0} hat die Form {1}, ihr Array {2}.</translation>
    </message>
    <message>
        <source>The arrays hold different numbers of inferences: {0} and {1}.</source>
        <translation>Die Arrays enthalten verschieden viele Inferenzen: {0} und {1}.</translation>
    </message>
    <message>
        <source>subgraph {0} passes {1} tensors where {2} are expected</source>
        <translation>Teilgraph {0} übergibt {1} Tensoren, erwartet werden {2}</translation>
    </message>
    <message>
        <source>there is no subgraph {0}</source>
        <translation>es gibt keinen Teilgraphen {0}</translation>
    </message>
    <message>
        <source>its control flow does not end within {0} calls, nested at most {1} deep</source>
        <translation>sein Kontrollfluss endet nicht innerhalb von {0} Aufrufen bei höchstens {1} Ebenen</translation>
    </message>
    <message>
        <source>{0} lacks an operand</source>
        <translation>{0} fehlt ein Operand</translation>
    </message>
    <message>
        <source>The files differ in how many inputs or outputs they have: {0} and {1}.</source>
        <translation>Die Dateien haben verschieden viele Ein- oder Ausgaben: {0} und {1}.</translation>
    </message>
    <message>
        <source>{0} with scale {1} and zero point {2}</source>
        <translation>{0} mit Skalierung {1} und Nullpunkt {2}</translation>
    </message>
    <message>
        <source>Tensor {0} is {1} in the model and {2} in the compiled file.</source>
        <translation>Tensor {0} ist {1} im Modell und {2} in der kompilierten Datei.</translation>
    </message>
    <message>
        <source>The compiled file lacks the signature {0}.</source>
        <translation>Der kompilierten Datei fehlt die Signatur {0}.</translation>
    </message>
    <message>
        <source>Checking legality</source>
        <translation>Zulässigkeit prüfen</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on 1 input, by simulation.</source>
        <translation>Stimmt in der Simulation bei 1 Eingabe exakt mit den Referenzkerneln überein.</translation>
    </message>
    <message>
        <source>Matches the reference kernels exactly on {0} inputs, by simulation.</source>
        <translation>Stimmt in der Simulation bei {0} Eingaben exakt mit den Referenzkerneln überein.</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, and the CPU operators are unchanged. Left out, with no kernel here: {0}.</source>
        <translation>Nichts läuft auf der NPU, und die CPU-Operatoren sind unverändert. Ausgelassen, da hier ohne Kernel: {0}.</translation>
    </message>
    <message>
        <source>{0} Left out: {1}, which stays on the CPU and has no kernel here.</source>
        <translation>{0} Ausgelassen: {1}, der auf der CPU bleibt und hier keinen Kernel hat.</translation>
    </message>
    <message>
        <source>{0} Left out: {1} and {2} more, which stay on the CPU and have no kernel here.</source>
        <translation>{0} Ausgelassen: {1} und {2} weitere, die auf der CPU bleiben und hier keinen Kernel haben.</translation>
    </message>
    <message>
        <source>Does not match the reference kernels. {0}</source>
        <translation>Stimmt nicht mit den Referenzkerneln überein. {0}</translation>
    </message>
    <message>
        <source>Not a legal file for the NPU: {0}</source>
        <translation>Keine zulässige Datei für die NPU: {0}</translation>
    </message>
    <message>
        <source>Could not be checked: {0}</source>
        <translation>Konnte nicht geprüft werden: {0}</translation>
    </message>
    <message>
        <source>The model to compare with is itself compiled for an NPU.</source>
        <translation>Das Vergleichsmodell ist selbst für eine NPU kompiliert.</translation>
    </message>
    <message>
        <source>Give the original model first, and the compiled file second.</source>
        <translation>Geben Sie zuerst das Originalmodell an, dann die kompilierte Datei.</translation>
    </message>
    <message>
        <source>This model is already compiled: it has an ethos-u operator.</source>
        <translation>Dieses Modell ist schon kompiliert: Es hat einen ethos-u-Operator.</translation>
    </message>
    <message>
        <source>Compile the model that it was made from, or inspect this one.</source>
        <translation>Kompilieren Sie das Modell, aus dem es entstand, oder untersuchen Sie dieses.</translation>
    </message>
    <message>
        <source>There is no operator {0} to pin to the CPU.</source>
        <translation>Es gibt keinen Operator {0}, der sich an die CPU binden ließe.</translation>
    </message>
    <message>
        <source>The arena cache size of {0} bytes cannot be met: the smallest schedule needs {1}.</source>
        <translation>Die Arena-Cachegröße von {0} Bytes ist nicht erreichbar: Der kleinste Ablaufplan braucht {1}.</translation>
    </message>
    <message>
        <source>Give --sram to make a limit that fails the build.</source>
        <translation>Mit --sram setzen Sie eine Grenze, die den Build scheitern lässt.</translation>
    </message>
    <message>
        <source>The smallest schedule needs less SRAM.</source>
        <translation>Der kleinste Ablaufplan braucht weniger SRAM.</translation>
    </message>
    <message>
        <source>Some operators are pinned to the CPU.</source>
        <translation>Einige Operatoren sind an die CPU gebunden.</translation>
    </message>
    <message>
        <source>This model is not compiled: it has no ethos-u operator.</source>
        <translation>Dieses Modell ist nicht kompiliert: Es hat keinen ethos-u-Operator.</translation>
    </message>
    <message>
        <source>Estimating cycles</source>
        <translation>Zyklen schätzen</translation>
    </message>
    <message>
        <source>Measuring advice</source>
        <translation>Empfehlungen messen</translation>
    </message>
    <message>
        <source>Finding the trade-off</source>
        <translation>Abwägung berechnen</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size.</source>
        <translation>„{0}“ ist keine Größe.</translation>
    </message>
    <message>
        <source>Write one such as 524288, 512K, 512KiB or 1.5M.</source>
        <translation>Schreiben Sie etwa 524288, 512K, 512KiB oder 1.5M.</translation>
    </message>
    <message>
        <source>The extension of {0} names no report format.</source>
        <translation>Die Endung von {0} nennt kein Berichtsformat.</translation>
    </message>
    <message>
        <source>Use .html, .json, .csv or .txt. The window also exports PDF.</source>
        <translation>Verwenden Sie .html, .json, .csv oder .txt. Das Fenster exportiert auch PDF.</translation>
    </message>
    <message>
        <source>There is no compiled model to export.</source>
        <translation>Es gibt kein kompiliertes Modell zum Exportieren.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited.</source>
        <translation>Ein kompiliertes Modell lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Edit the model that it was compiled from.</source>
        <translation>Bearbeiten Sie das Modell, aus dem es kompiliert wurde.</translation>
    </message>
    <message>
        <source>There is no operator {0}: the model has {1}.</source>
        <translation>Es gibt keinen Operator {0}: Das Modell hat {1}.</translation>
    </message>
    <message>
        <source>A board named &quot;{0}&quot; is saved already.</source>
        <translation>Ein Board namens „{0}“ ist schon gespeichert.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>It has no usable [System_Config] section.</source>
        <translation>Sie hat keinen brauchbaren Abschnitt [System_Config].</translation>
    </message>
    <message>
        <source>The entry &quot;{0}&quot; is missing or has a wrong value.</source>
        <translation>Der Eintrag „{0}“ fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>It is not JSON: {0}.</source>
        <translation>Sie ist kein JSON: {0}.</translation>
    </message>
    <message>
        <source>Its format version is {0}, and this Carina reads {1}.</source>
        <translation>Ihre Formatversion ist {0}; dieses Carina liest {1}.</translation>
    </message>
    <message>
        <source>This graph is too large for a {0} file.</source>
        <translation>Dieser Graph ist zu groß für eine {0}-Datei.</translation>
    </message>
    <message>
        <source>Fold it first, or export it as SVG.</source>
        <translation>Klappen Sie ihn zuerst ein, oder exportieren Sie ihn als SVG.</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>Der Name eines Bildes muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>There is no graph to export.</source>
        <translation>Es gibt keinen Graphen zum Exportieren.</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>NPU operations</source>
        <translation>NPU-Operationen</translation>
    </message>
    <message>
        <source>Carina cannot decode the commands of an {0}.</source>
        <translation>Carina kann die Befehle einer {0} nicht dekodieren.</translation>
    </message>
    <message>
        <source>Writing the PDF</source>
        <translation>PDF schreiben</translation>
    </message>
    <message>
        <source>This matters only for those that stay on the CPU. Quantizing to int8 helps with most.</source>
        <translation>Das betrifft nur die, die auf der CPU bleiben. Bei den meisten hilft eine Quantisierung auf int8.</translation>
    </message>
    <message>
        <source>not quantized</source>
        <translation>nicht quantisiert</translation>
    </message>
    <message>
        <source>The data around this operator</source>
        <translation>Das Datenformat um diesen Operator</translation>
    </message>
    <message>
        <source>quantized data to be worth a hand-over</source>
        <translation>quantisierte Daten, damit sich die Übergabe lohnt</translation>
    </message>
    <message>
        <source>{0} smaller buffers</source>
        <translation>{0} kleinere Puffer</translation>
    </message>
    <message>
        <source>The first operator that differs lies from {0}, whose result is not found, to {1}, where {2}.</source>
        <translation>Der erste abweichende Operator liegt zwischen {0}, dessen Ergebnis nicht gefunden wird, und {1}; dort gilt: {2}.</translation>
    </message>
    <message>
        <source>arithmetic rather than control flow or stored state</source>
        <translation>Arithmetik statt Ablaufsteuerung oder gespeichertem Zustand</translation>
    </message>
    <message>
        <source>It costs little by itself. For fewer hand-overs, unroll loops, and pass state as inputs and outputs of the model.</source>
        <translation>Er kostet selbst wenig. Für weniger Übergaben rollen Sie Schleifen aus und führen den Zustand als Ein- und Ausgaben des Modells.</translation>
    </message>
    <message>
        <source>The converter loses the weights of a 16-bit layer whose input is always zero, such as a GRU&apos;s first step. Quantize to INT8, or make the first state an input.</source>
        <translation>Der Konverter verliert die Gewichte einer 16-Bit-Schicht, deren Eingabe immer null ist, etwa im ersten Schritt einer GRU. Quantisieren Sie auf INT8, oder machen Sie den ersten Zustand zu einer Eingabe.</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s kernel does not take the element type of {0}.</source>
        <translation>Der Kernel von TFLite Micro nimmt den Elementtyp von {0} nicht an.</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s kernels do not take the element types of {0} operators, such as {1}.</source>
        <translation>Die Kernel von TFLite Micro nehmen die Elementtypen von {0} Operatoren nicht an, etwa von {1}.</translation>
    </message>
    <message>
        <source>TFLite Micro needs fixed sizes. End the model before this operator, and do the rest in the application.</source>
        <translation>TFLite Micro braucht feste Größen. Beenden Sie das Modell vor diesem Operator und erledigen Sie den Rest in der Anwendung.</translation>
    </message>
    <message>
        <source>The file gives tensor {0} the shape {1}, but {2} makes it {3}.</source>
        <translation>Die Datei gibt Tensor {0} die Form {1}, aber {2} macht daraus {3}.</translation>
    </message>
    <message>
        <source>Carina works with the second, as TFLite does, and writes it to the compiled file.</source>
        <translation>Carina arbeitet wie TFLite mit der zweiten und schreibt sie in die kompilierte Datei.</translation>
    </message>
    <message>
        <source>The input of {0} has the shape {1}, which is too small for its window.</source>
        <translation>Die Eingabe von {0} hat die Form {1}, die für sein Fenster zu klein ist.</translation>
    </message>
    <message>
        <source>{0} drops axis {1} of the shape {2}, whose length is not 1.</source>
        <translation>{0} entfernt Achse {1} der Form {2}, deren Länge nicht 1 ist.</translation>
    </message>
    <message>
        <source>{0} cannot divide the shape {1} into blocks of {2}.</source>
        <translation>{0} kann die Form {1} nicht in Blöcke von {2} teilen.</translation>
    </message>
    <message>
        <source>The output of {0} would have a shape that is too large.</source>
        <translation>Die Ausgabe von {0} hätte eine zu große Form.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>Cannot write {0}: it is read-only.</source>
        <translation>{0} kann nicht geschrieben werden: Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Make it writable, remove it, or choose another name.</source>
        <translation>Machen Sie sie beschreibbar, entfernen Sie sie, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write {0}: that would replace the input {1}.</source>
        <translation>{0} kann nicht geschrieben werden: Das würde die Eingabe {1} ersetzen.</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
        <source>Two of the outputs would be written to {0}.</source>
        <translation>Zwei der Ausgaben würden nach {0} geschrieben.</translation>
    </message>
    <message>
        <source>The outputs {0} and {1} could be one file.</source>
        <translation>Die Ausgaben {0} und {1} könnten eine Datei sein.</translation>
    </message>
    <message>
        <source>Give one of them another name or folder.</source>
        <translation>Geben Sie einer von beiden einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
        <source>{0} cannot be both a file and the folder of {1}.</source>
        <translation>{0} kann nicht zugleich eine Datei und der Ordner von {1} sein.</translation>
    </message>
    <message>
        <source>the value {0}</source>
        <translation>den Wert {0}</translation>
    </message>
    <message>
        <source>one with the zero point {0}</source>
        <translation>eine mit dem Nullpunkt {0}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot;, which is computed while the model runs</source>
        <translation>„{0}“, das zur Laufzeit berechnet wird</translation>
    </message>
    <message>
        <source>no pin</source>
        <translation>keine Bindung</translation>
    </message>
    <message>
        <source>A conversion</source>
        <translation>Eine Umwandlung</translation>
    </message>
    <message>
        <source>End the model before the operator whose result has a size that depends on the data.</source>
        <translation>Beenden Sie das Modell vor dem Operator, dessen Ergebnisgröße von den Daten abhängt.</translation>
    </message>
    <message>
        <source>The NPU operation</source>
        <translation>Die NPU-Operation</translation>
    </message>
    <message>
        <source>one that is known to work on the hardware</source>
        <translation>eine, die auf der Hardware bekanntlich funktioniert</translation>
    </message>
    <message>
        <source>Use a more common form of this layer.</source>
        <translation>Verwenden Sie eine gängigere Form dieser Schicht.</translation>
    </message>
    <message>
        <source>You pinned it to the CPU.</source>
        <translation>Sie haben ihn an die CPU gebunden.</translation>
    </message>
    <message>
        <source>It is in subgraph {0}. A U65 runs only the first subgraph, and no NPU runs a validation subgraph.</source>
        <translation>Er liegt in Teilgraph {0}. Eine U65 führt nur den ersten Teilgraphen aus, und keine NPU einen Validierungsteilgraphen.</translation>
    </message>
    <message>
        <source>Carina cannot run {0} on the NPU.</source>
        <translation>Carina kann {0} nicht auf der NPU ausführen.</translation>
    </message>
    <message>
        <source>{0} is control flow or stored state, which only the CPU handles.</source>
        <translation>{0} ist Kontrollfluss oder gespeicherter Zustand, und das behandelt nur die CPU.</translation>
    </message>
    <message>
        <source>It converts to or from {0}, and the NPU has only integers.</source>
        <translation>Er wandelt von oder nach {0} um, und die NPU hat nur Ganzzahlen.</translation>
    </message>
    <message>
        <source>It works on {0} data, and the NPU has only integers.</source>
        <translation>Er arbeitet mit {0}-Daten, und die NPU hat nur Ganzzahlen.</translation>
    </message>
    <message>
        <source>Nothing around it is quantized, so handing it to the NPU would gain nothing.</source>
        <translation>Nichts um ihn herum ist quantisiert, daher brächte die NPU keinen Gewinn.</translation>
    </message>
    <message>
        <source>It has {0} data, where the NPU takes {1}.</source>
        <translation>Er hat {0}-Daten, die NPU nimmt aber {1}.</translation>
    </message>
    <message>
        <source>It mixes two types ({0}), where the NPU takes one throughout.</source>
        <translation>Er mischt zwei Typen ({0}), die NPU nimmt aber durchgehend einen.</translation>
    </message>
    <message>
        <source>The NPU needs {1}. Here the quantization is {0}.</source>
        <translation>Die NPU braucht {1}. Hier ist die Quantisierung {0}.</translation>
    </message>
    <message>
        <source>The size of a tensor ({0}) is known only while the model runs.</source>
        <translation>Die Größe eines Tensors ({0}) steht erst zur Laufzeit fest.</translation>
    </message>
    <message>
        <source>It has a tensor of {0}, and the NPU takes {1}.</source>
        <translation>Er hat einen Tensor mit {0}, und die NPU nimmt {1}.</translation>
    </message>
    <message>
        <source>It uses {0}. The NPU keeps state only for one fused LSTM.</source>
        <translation>Er verwendet {0}. Die NPU hält Zustand nur für ein fusioniertes LSTM.</translation>
    </message>
    <message>
        <source>The NPU cannot run it on this shape: {0}.</source>
        <translation>Die NPU kann ihn mit dieser Form nicht ausführen: {0}.</translation>
    </message>
    <message>
        <source>It scales its values by {0}, and the NPU needs {1}.</source>
        <translation>Er skaliert seine Werte mit {0}, und die NPU braucht {1}.</translation>
    </message>
    <message>
        <source>It would take {0} NPU operations, and may take {1}.</source>
        <translation>Er bräuchte {0} NPU-Operationen, erlaubt sind {1}.</translation>
    </message>
    <message>
        <source>It needs {0}, which is not known to work on the hardware.</source>
        <translation>Er braucht {0}, wovon nicht bekannt ist, dass es auf der Hardware funktioniert.</translation>
    </message>
    <message>
        <source>The NPU needs a constant for the operand {0}.</source>
        <translation>Die NPU braucht eine Konstante für den Operanden {0}.</translation>
    </message>
    <message>
        <source>The NPU cannot apply its fused activation, {0}.</source>
        <translation>Die NPU kann seine fusionierte Aktivierung {0} nicht anwenden.</translation>
    </message>
    <message>
        <source>The NPU cannot run it with the option {0}.</source>
        <translation>Die NPU kann ihn mit der Option {0} nicht ausführen.</translation>
    </message>
    <message>
        <source>Its weights are {0}. The NPU takes {1}.</source>
        <translation>Seine Gewichte sind {0}. Die NPU nimmt {1}.</translation>
    </message>
    <message>
        <source>Its weights have the zero point {0}. The NPU takes {1}.</source>
        <translation>Seine Gewichte haben den Nullpunkt {0}. Die NPU nimmt {1}.</translation>
    </message>
    <message>
        <source>The weights of one channel add up to {0}, and the NPU&apos;s sums hold {1}.</source>
        <translation>Die Gewichte eines Kanals summieren sich zu {0}, und die Summen der NPU fassen {1}.</translation>
    </message>
    <message>
        <source>Its bias has {0}, where the NPU takes {1}.</source>
        <translation>Sein Bias hat {0}, die NPU nimmt aber {1}.</translation>
    </message>
    <message>
        <source>Its window of {0} is too large. The limits are {1}.</source>
        <translation>Sein Fenster von {0} ist zu groß. Die Grenzen sind {1}.</translation>
    </message>
    <message>
        <source>It needs a padding of {0}. The NPU adds {1}.</source>
        <translation>Er braucht eine Auffüllung von {0}. Die NPU fügt {1} hinzu.</translation>
    </message>
    <message>
        <source>It works along an axis of {0}. The NPU takes {1}.</source>
        <translation>Er arbeitet entlang einer Achse von {0}. Die NPU nimmt {1}.</translation>
    </message>
    <message>
        <source>One input has {0}, unlike the output. A join on the NPU rescales only UINT8.</source>
        <translation>Eine Eingabe hat {0}, anders als die Ausgabe. Eine Verkettung auf der NPU skaliert nur UINT8 um.</translation>
    </message>
    <message>
        <source>The NPU has no table for {0}. A table holds {1}.</source>
        <translation>Die NPU hat keine Tabelle für {0}. Eine Tabelle fasst {1}.</translation>
    </message>
    <message>
        <source>The function is too steep for the NPU&apos;s table: it has a step of {0}, and may have {1}.</source>
        <translation>Die Funktion ist für die Tabelle der NPU zu steil: Sie hat einen Schritt von {0}, erlaubt ist {1}.</translation>
    </message>
    <message>
        <source>TFLite rounds this sum in floats, which the NPU cannot reproduce exactly.</source>
        <translation>TFLite rundet diese Summe in Gleitkommazahlen, was die NPU nicht exakt nachbilden kann.</translation>
    </message>
    <message>
        <source>It resizes {0}. The NPU needs {1}.</source>
        <translation>Er skaliert {0}. Die NPU braucht {1}.</translation>
    </message>
    <message>
        <source>This LSTM is {0}. The NPU takes {1}.</source>
        <translation>Dieses LSTM ist {0}. Die NPU nimmt {1}.</translation>
    </message>
    <message>
        <source>{0} on the shorter side and {1} elements in all for a convolution; {2} on the shorter side and {3} elements for a pooling; {4} elements for an INT16 average</source>
        <translation>{0} auf der kürzeren Seite und {1} Elemente insgesamt für eine Faltung; {2} auf der kürzeren Seite und {3} Elemente für ein Pooling; {4} Elemente für einen INT16-Mittelwert</translation>
    </message>
    <message>
        <source>Use a smaller window or a smaller dilation.</source>
        <translation>Verwenden Sie ein kleineres Fenster oder eine kleinere Dilatation.</translation>
    </message>
    <message>
        <source>its operands are missing or do not fit together</source>
        <translation>seine Operanden fehlen oder passen nicht zusammen</translation>
    </message>
    <message>
        <source>an index or a divisor is out of range</source>
        <translation>ein Index oder ein Divisor liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>an operand is empty, or too large for the kernels here</source>
        <translation>ein Operand ist leer oder zu groß für die hiesigen Kernel</translation>
    </message>
    <message>
        <source>the values of an operand are not known</source>
        <translation>die Werte eines Operanden sind nicht bekannt</translation>
    </message>
    <message>
        <source>The file starts with nothing but 0xFF, as erased flash does.</source>
        <translation>Die Datei beginnt mit nichts als 0xFF, wie gelöschter Flash.</translation>
    </message>
    <message>
        <source>Check the address that it was read from, and that a model was flashed there.</source>
        <translation>Prüfen Sie die Adresse, von der sie gelesen wurde, und ob dort ein Modell geflasht wurde.</translation>
    </message>
    <message>
        <source>The model has no input named &quot;{0}&quot;.</source>
        <translation>Das Modell hat keine Eingabe namens „{0}“.</translation>
    </message>
    <message>
        <source>It is not clear which input is to have the shape {0}. Name it, as in NAME={0}.</source>
        <translation>Es ist unklar, welche Eingabe die Form {0} haben soll. Nennen Sie sie, wie in NAME={0}.</translation>
    </message>
    <message>
        <source>Its inputs are: {0}.</source>
        <translation>Seine Eingaben sind: {0}.</translation>
    </message>
    <message>
        <source>The shape {0} has a size below 1.</source>
        <translation>Die Form {0} hat eine Größe unter 1.</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}, so it cannot be {2}.</source>
        <translation>Die Eingabe „{0}“ hat die Form {1} und kann daher nicht {2} sein.</translation>
    </message>
    <message>
        <source>Give all axes, and change only those shown as ?.</source>
        <translation>Geben Sie alle Achsen an und ändern Sie nur die als ? gezeigten.</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the fixed shape {1}, so it cannot be {2}.</source>
        <translation>Die Eingabe „{0}“ hat die feste Form {1} und kann daher nicht {2} sein.</translation>
    </message>
    <message>
        <source>Export the model with that shape, or with open sizes.</source>
        <translation>Exportieren Sie das Modell mit dieser Form oder mit offenen Größen.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a shape.</source>
        <translation>„{0}“ ist keine Form.</translation>
    </message>
    <message>
        <source>Write sizes of 1 or more, as in 1x96x96x3 or NAME=1x96x96x3.</source>
        <translation>Schreiben Sie Größen ab 1, wie in 1x96x96x3 oder NAME=1x96x96x3.</translation>
    </message>
    <message>
        <source>The model leaves the whole shape of its input &quot;{0}&quot; open.</source>
        <translation>Das Modell lässt die ganze Form seiner Eingabe „{0}“ offen.</translation>
    </message>
    <message>
        <source>Give it with --input-shape, as in {0}=1x96x96x3.</source>
        <translation>Geben Sie sie mit --input-shape an, wie in {0}=1x96x96x3.</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}: the model leaves the size of axis {2} open.</source>
        <translation>Die Eingabe „{0}“ hat die Form {1}: Das Modell lässt die Größe von Achse {2} offen.</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; has the shape {1}: the model leaves the sizes of axes {2} and {3} open.</source>
        <translation>Die Eingabe „{0}“ hat die Form {1}: Das Modell lässt die Größen der Achsen {2} und {3} offen.</translation>
    </message>
    <message>
        <source>Give --input-shape {0}={1}, with a size for each N.</source>
        <translation>Geben Sie --input-shape {0}={1} an, mit einer Größe für jedes N.</translation>
    </message>
    <message>
        <source>The input &quot;{0}&quot; is given two shapes: {1} and {2}.</source>
        <translation>Für die Eingabe „{0}“ sind zwei Formen angegeben: {1} und {2}.</translation>
    </message>
    <message>
        <source>tflite-micro or tflite</source>
        <translation>tflite-micro oder tflite</translation>
    </message>
    <message>
        <source>Saving would replace {0}, which holds something else.</source>
        <translation>Das Speichern würde {0} ersetzen, das etwas anderes enthält.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; would replace the saved board &quot;{1}&quot;: both are {2}.</source>
        <translation>„{0}“ würde das gespeicherte Board „{1}“ ersetzen: Beide sind {2}.</translation>
    </message>
    <message>
        <source>Choose another name, or use that very name to replace it.</source>
        <translation>Wählen Sie einen anderen Namen, oder genau diesen, um es zu ersetzen.</translation>
    </message>
    <message>
        <source>No stream that has run on a board shows {0}.</source>
        <translation>Kein Strom, der auf einem Board gelaufen ist, zeigt {0}.</translation>
    </message>
    <message>
        <source>Its inputs are {0} and {1}, but must have one type.</source>
        <translation>Seine Eingaben sind {0} und {1}, müssen aber einen Typ haben.</translation>
    </message>
    <message>
        <source>It cannot turn {0} into {1}.</source>
        <translation>Er kann {0} nicht in {1} umwandeln.</translation>
    </message>
    <message>
        <source>It pools with 40-bit accumulators, which gave wrong results on Arm&apos;s FPGA. Compile the model again.</source>
        <translation>Er poolt mit 40-Bit-Akkumulatoren, was auf Arms FPGA falsche Ergebnisse gab. Kompilieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The fast scratch is planned on top of the scratch, so the file works only if the firmware gives the NPU&apos;s driver a cache.</source>
        <translation>Der schnelle Scratch-Speicher ist über dem Scratch-Speicher geplant, daher funktioniert die Datei nur, wenn die Firmware dem Treiber der NPU einen Cache gibt.</translation>
    </message>
    <message>
        <source>Only a full queue, and no DMA_WAIT, shows that an earlier transfer is done.</source>
        <translation>Nur eine volle Warteschlange und kein DMA_WAIT zeigt, dass ein früherer Transfer fertig ist.</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but no operation comes before it.</source>
        <translation>Seine Blockabhängigkeit ist {0}, aber keine Operation geht ihm voraus.</translation>
    </message>
    <message>
        <source>Its block dependency is {0}, but it overwrites what the operation before still uses, which allows {1}.</source>
        <translation>Seine Blockabhängigkeit ist {0}, aber er überschreibt, was die vorige Operation noch benutzt, und das erlaubt {1}.</translation>
    </message>
    <message>
        <source>{0} of 16-bit input with a zero point</source>
        <translation>{0} von 16-Bit-Eingaben mit Nullpunkt</translation>
    </message>
    <message>
        <source>an average over a window with a zero point</source>
        <translation>einen Mittelwert über ein Fenster mit Nullpunkt</translation>
    </message>
    <message>
        <source>{0} with a window of {1}x{2}</source>
        <translation>{0} mit einem Fenster von {1}x{2}</translation>
    </message>
    <message>
        <source>dilation with a stride or a tall window</source>
        <translation>Dilatation mit Schrittweite oder hohem Fenster</translation>
    </message>
    <message>
        <source>{0} with upscaling</source>
        <translation>{0} mit Hochskalierung</translation>
    </message>
    <message>
        <source>{0} with these operands reversed</source>
        <translation>{0} mit diesen Operanden vertauscht</translation>
    </message>
    <message>
        <source>{0} with this rounding</source>
        <translation>{0} mit dieser Rundung</translation>
    </message>
    <message>
        <source>{0} with a multiplier of 32 bits</source>
        <translation>{0} mit einem Multiplikator von 32 Bit</translation>
    </message>
    <message>
        <source>{0} across the seam of a rolling buffer</source>
        <translation>{0} über die Naht eines Ringpuffers</translation>
    </message>
    <message>
        <source>{0} with these strides</source>
        <translation>{0} mit diesen Schrittweiten</translation>
    </message>
    <message>
        <source>operator {0}</source>
        <translation>Operator {0}</translation>
    </message>
    <message>
        <source>operators {0}</source>
        <translation>Operatoren {0}</translation>
    </message>
    <message>
        <source>End the model at {0}, and do the rest in the application, for only the results that it needs.</source>
        <translation>Beenden Sie das Modell bei {0} und erledigen Sie den Rest in der Anwendung, nur für die Ergebnisse, die sie braucht.</translation>
    </message>
    <message>
        <source>For an estimated {0}% of its time the NPU waits for weights from {1}, mostly in {2}.</source>
        <translation>Geschätzte {0} % ihrer Zeit wartet die NPU auf Gewichte aus {1}, vor allem in {2}.</translation>
    </message>
    <message>
        <source>Give these layers fewer weights. Pruned and clustered weights compress better.</source>
        <translation>Geben Sie diesen Schichten weniger Gewichte. Beschnittene und geclusterte Gewichte lassen sich besser komprimieren.</translation>
    </message>
    <message>
        <source>The TFLite Micro that comes with this board has no kernel for {0}, so the model will not load in the vendor&apos;s firmware as it is.</source>
        <translation>Das TFLite Micro dieses Boards hat keinen Kernel für {0}, daher lädt das Modell in der unveränderten Firmware des Herstellers nicht.</translation>
    </message>
    <message>
        <source>End the model before that operator, or add its kernel to the firmware.</source>
        <translation>Beenden Sie das Modell vor diesem Operator, oder fügen Sie der Firmware seinen Kernel hinzu.</translation>
    </message>
    <message>
        <source>The file was compiled for the memory mode {0}, not for {1}.</source>
        <translation>Die Datei wurde für den Speichermodus {0} kompiliert, nicht für {1}.</translation>
    </message>
    <message>
        <source>Compile its original again for this target.</source>
        <translation>Kompilieren Sie ihr Original erneut für dieses Ziel.</translation>
    </message>
    <message>
        <source>Estimated NPU time</source>
        <translation>Geschätzte NPU-Zeit</translation>
    </message>
    <message>
        <source>Rough CPU time</source>
        <translation>Grobe CPU-Zeit</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>gaps between the buffers, whose places must suit the other steps too</source>
        <translation>Lücken zwischen den Puffern, deren Plätze auch zu den anderen Schritten passen müssen</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s own records and work buffers</source>
        <translation>eigene Datensätze und Arbeitspuffer von TFLite Micro</translation>
    </message>
    <message>
        <source>the model file</source>
        <translation>die Modelldatei</translation>
    </message>
    <message>
        <source>{0} with {1}, at {2} MHz</source>
        <translation>{0} mit {1}, bei {2} MHz</translation>
    </message>
    <message>
        <source>depend on the input&apos;s size</source>
        <translation>hängen von der Größe der Eingabe ab</translation>
    </message>
    <message>
        <source>Arena cache size</source>
        <translation>Größe des Arena-Caches</translation>
    </message>
    <message>
        <source>Maximum block dependency</source>
        <translation>Maximale Blockabhängigkeit</translation>
    </message>
    <message>
        <source>Tensor alignment</source>
        <translation>Tensor-Ausrichtung</translation>
    </message>
    <message>
        <source>The SRAM at the peak</source>
        <translation>Das SRAM an der Spitze</translation>
    </message>
    <message>
        <source>SRAM against cycles, on {0}</source>
        <translation>SRAM gegen Zyklen, auf {0}</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>On this target the model file lies in the same SRAM, so its {0} count too.</source>
        <translation>Auf diesem Ziel liegt die Modelldatei im selben SRAM, daher zählen ihre {0} mit.</translation>
    </message>
    <message>
        <source>{0} has no kernel for {1}.</source>
        <translation>{0} hat keinen Kernel für {1}.</translation>
    </message>
    <message>
        <source>End the model before that operator, and do the rest in the application.</source>
        <translation>Beenden Sie das Modell vor diesem Operator und erledigen Sie den Rest in der Anwendung.</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>The model itself is faulty. {0}</source>
        <translation>Das Modell selbst ist fehlerhaft. {0}</translation>
    </message>
    <message>
        <source>It states the shape {0} for tensor {1}, which is {2} when the model runs.</source>
        <translation>Sie gibt die Form {0} für Tensor {1} an, der zur Laufzeit {2} ist.</translation>
    </message>
    <message>
        <source>{0}% ({1} of {2})</source>
        <translation>{0} % ({1} von {2})</translation>
    </message>
    <message>
        <source>Input {0} holds {1} to {2}, so {3} of the values given were clipped.</source>
        <translation>Eingabe {0} fasst {1} bis {2}, daher wurden {3} der angegebenen Werte abgeschnitten.</translation>
    </message>
    <message>
        <source>Scale the data as it was scaled for training.</source>
        <translation>Skalieren Sie die Daten so wie für das Training.</translation>
    </message>
    <message>
        <source>For input {0}, {1} of the values given are NaN.</source>
        <translation>Bei Eingabe {0} sind {1} der angegebenen Werte NaN.</translation>
    </message>
    <message>
        <source>For input {0}, {1} of the values given are NaN, and were taken as 0.</source>
        <translation>Bei Eingabe {0} sind {1} der angegebenen Werte NaN und wurden als 0 genommen.</translation>
    </message>
    <message>
        <source>{0} cannot run, since its operands do not fit together. The shapes of its inputs are {1}.</source>
        <translation>{0} kann nicht laufen, da seine Operanden nicht zusammenpassen. Die Formen seiner Eingaben sind {1}.</translation>
    </message>
    <message>
        <source>its sizes depend on the data</source>
        <translation>seine Größen hängen von den Daten ab</translation>
    </message>
    <message>
        <source>A race: {0} meets other data if blocks run as early, and transfers as late, as the waits allow.</source>
        <translation>Ein Wettlauf: {0} trifft auf andere Daten, wenn Blöcke so früh und Transfers so spät laufen, wie die Wartebefehle erlauben.</translation>
    </message>
    <message>
        <source>A race: {0} meets other data if transfers run as early, and blocks finish as late, as the waits and BLOCKDEP allow.</source>
        <translation>Ein Wettlauf: {0} trifft auf andere Daten, wenn Transfers so früh laufen und Blöcke so spät enden, wie die Wartebefehle und BLOCKDEP erlauben.</translation>
    </message>
    <message>
        <source>{0} It does not if the NPU fetches its input in smaller pieces, which is not known.</source>
        <translation>{0} Das geschieht nicht, wenn die NPU ihre Eingabe in kleineren Stücken holt, was nicht bekannt ist.</translation>
    </message>
    <message>
        <source>The compiled file has no NPU operator, so there is nothing to simulate.</source>
        <translation>Die kompilierte Datei hat keinen NPU-Operator, daher gibt es nichts zu simulieren.</translation>
    </message>
    <message>
        <source>Looking for races</source>
        <translation>Wettläufe werden gesucht</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, and the CPU operators give the model&apos;s results.</source>
        <translation>Nichts läuft auf der NPU, und die CPU-Operatoren liefern die Ergebnisse des Modells.</translation>
    </message>
    <message>
        <source>{0} TFLite has no defined result at the scales of {1}, so exact arithmetic stood in.</source>
        <translation>{0} TFLite hat bei den Skalen von {1} kein definiertes Ergebnis, daher wurde exakt gerechnet.</translation>
    </message>
    <message>
        <source>Choose the goal &quot;{0}&quot;.</source>
        <translation>Wählen Sie das Ziel „{0}“.</translation>
    </message>
    <message>
        <source>Another schedule needs less SRAM.</source>
        <translation>Ein anderer Ablaufplan braucht weniger SRAM.</translation>
    </message>
    <message>
        <source>A schedule with more SRAM needs fewer cycles.</source>
        <translation>Ein Ablaufplan mit mehr SRAM braucht weniger Zyklen.</translation>
    </message>
    <message>
        <source>The SRAM has room for the model itself, which spares the wait for weights.</source>
        <translation>Im SRAM ist Platz für das Modell selbst, was das Warten auf Gewichte erspart.</translation>
    </message>
    <message>
        <source>Choose the memory mode Sram_Only. The firmware must then copy the model to SRAM, and set the NPU&apos;s driver to read it there.</source>
        <translation>Wählen Sie den Speichermodus Sram_Only. Die Firmware muss das Modell dann ins SRAM kopieren und den Treiber der NPU so einstellen, dass er es dort liest.</translation>
    </message>
    <message>
        <source>The file was compiled for the system {0}, whose figures it does not hold. The estimates are for {1}.</source>
        <translation>Die Datei wurde für das System {0} kompiliert, dessen Werte sie nicht enthält. Die Schätzungen gelten für {1}.</translation>
    </message>
    <message>
        <source>Give its board with --board, or its configuration with --config.</source>
        <translation>Geben Sie ihr Board mit --board oder ihre Konfiguration mit --config an.</translation>
    </message>
    <message>
        <source>No firmware bundle is written. {0}. {1}</source>
        <translation>Es wird kein Firmware-Paket geschrieben. {0}. {1}</translation>
    </message>
    <message>
        <source>No firmware bundle is written: the file was compiled for the memory mode {0}, not for {1}.</source>
        <translation>Es wird kein Firmware-Paket geschrieben: Die Datei wurde für den Speichermodus {0} kompiliert, nicht für {1}.</translation>
    </message>
    <message>
        <source>Choose the file&apos;s own target, or compile its original again.</source>
        <translation>Wählen Sie das eigene Ziel der Datei, oder kompilieren Sie ihr Original erneut.</translation>
    </message>
    <message>
        <source>The firmware bundle must name the memory mode that the file was compiled for, and the file does not tell it.</source>
        <translation>Das Firmware-Paket muss den Speichermodus nennen, für den die Datei kompiliert wurde, und die Datei verrät ihn nicht.</translation>
    </message>
    <message>
        <source>Choose its board or its memory mode: --board or --memory-mode on the command line.</source>
        <translation>Wählen Sie ihr Board oder ihren Speichermodus: auf der Befehlszeile --board oder --memory-mode.</translation>
    </message>
    <message>
        <source>{0}. {1}</source>
        <translation>{0}. {1}</translation>
    </message>
    <message>
        <source>Axis {0} of {1} has no size yet.</source>
        <translation>Achse {0} von {1} hat noch keine Größe.</translation>
    </message>
    <message>
        <source>the first subgraph on a U65, and any but a validation subgraph on a U55 or U85</source>
        <translation>auf einer U65 der erste Teilgraph, auf einer U55 oder U85 jeder außer einem Validierungsteilgraphen</translation>
    </message>
    <message>
        <source>{0} of 16-bit input with a multiplier of 32 bits</source>
        <translation>{0} über 16-Bit-Eingaben mit einem Multiplikator von 32 Bit</translation>
    </message>
    <message>
        <source>The commands are for architecture {0}.{1}, but the NPU has {2}.{3}.</source>
        <translation>Die Befehle sind für Architektur {0}.{1}, die NPU hat aber {2}.{3}.</translation>
    </message>
    <message>
        <source>Its output has the zero point {0}, which does not fit 8 bits.</source>
        <translation>Seine Ausgabe hat den Nullpunkt {0}, der nicht in 8 Bit passt.</translation>
    </message>
    <message>
        <source>A sum over the depth cannot use 48-bit accumulators.</source>
        <translation>Eine Summe über die Tiefe kann keine 48-Bit-Akkumulatoren nutzen.</translation>
    </message>
    <message>
        <source>It cannot have a window of {0}x{1}.</source>
        <translation>Er kann kein Fenster von {0}x{1} haben.</translation>
    </message>
    <message>
        <source>Its outputs do not span its input.</source>
        <translation>Seine Ausgaben decken seine Eingabe nicht genau ab.</translation>
    </message>
    <message>
        <source>It cannot transpose or reverse its output in this way.</source>
        <translation>Er kann seine Ausgabe nicht auf diese Weise transponieren oder umkehren.</translation>
    </message>
    <message>
        <source>It cannot use a micro-block of {0}x{1} on this NPU.</source>
        <translation>Er kann auf dieser NPU keinen Mikroblock von {0}x{1} nutzen.</translation>
    </message>
    <message>
        <source>It keeps sums, which the NPU can do only for one block.</source>
        <translation>Er behält Summen, was die NPU nur für einen Block kann.</translation>
    </message>
    <message>
        <source>Its block of {0}x{1}x{2} does not fit the NPU&apos;s buffers.</source>
        <translation>Sein Block von {0}x{1}x{2} passt nicht in die Puffer der NPU.</translation>
    </message>
    <message>
        <source>The commands use {0}, which Carina does not decode.</source>
        <translation>Die Befehle nutzen {0}, was Carina nicht dekodiert.</translation>
    </message>
    <message>
        <source>A weight stream is too short for its operation.</source>
        <translation>Ein Gewichtsstrom ist für seine Operation zu kurz.</translation>
    </message>
    <message>
        <source>No order of weights is known for this micro-block and decoder.</source>
        <translation>Für diesen Mikroblock und Dekoder ist keine Reihenfolge der Gewichte bekannt.</translation>
    </message>
    <message>
        <source>{0} with this zero point</source>
        <translation>{0} mit diesem Nullpunkt</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>er teilt durch null</translation>
    </message>
    <message>
        <source>the operation before it has left no sums of this shape</source>
        <translation>die Operation davor hat keine Summen dieser Form hinterlassen</translation>
    </message>
    <message>
        <source>a value needs more than 32 bits, and what the NPU does then is not known</source>
        <translation>ein Wert braucht mehr als 32 Bit, und was die NPU dann tut, ist nicht bekannt</translation>
    </message>
    <message>
        <source>no operation has left a result of this shape in its chaining buffer</source>
        <translation>keine Operation hat ein Ergebnis dieser Form in seinem Verkettungspuffer hinterlassen</translation>
    </message>
    <message>
        <source>transfers by computed indices</source>
        <translation>Übertragungen nach berechneten Indizes</translation>
    </message>
    <message>
        <source>comparisons or logic</source>
        <translation>Vergleiche oder Logik</translation>
    </message>
    <message>
        <source>different for the two operands</source>
        <translation>für die beiden Operanden verschieden</translation>
    </message>
    <message>
        <source>one scale for both, or 8 bits</source>
        <translation>eine Skala für beide oder 8 Bit</translation>
    </message>
    <message>
        <source>It needs {0}, which only an Ethos-U85 has.</source>
        <translation>Er braucht {0}, was nur eine Ethos-U85 bietet.</translation>
    </message>
    <message>
        <source>The NPU</source>
        <translation>Die NPU</translation>
    </message>
    <message>
        <source>an Ethos-U85</source>
        <translation>eine Ethos-U85</translation>
    </message>
    <message>
        <source>Move it to the start or the end of the network, or use a chip with a U85.</source>
        <translation>Verschieben Sie ihn an den Anfang oder das Ende des Netzes, oder nehmen Sie einen Chip mit einer U85.</translation>
    </message>
    <message>
        <source>division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>A chained result must go to the next operation, an elementwise one with the same shape and block.</source>
        <translation>Ein verkettetes Ergebnis muss an die nächste Operation gehen, eine elementweise mit gleicher Form und gleichem Block.</translation>
    </message>
    <message>
        <source>A chain has at most {0} operations, and {1} inputs from memory.</source>
        <translation>Eine Kette hat höchstens {0} Operationen und {1} Eingaben aus dem Speicher.</translation>
    </message>
    <message>
        <source>the index {0} is out of range, and what the NPU does then is not known</source>
        <translation>der Index {0} liegt außerhalb des Bereichs, und was die NPU dann tut, ist nicht bekannt</translation>
    </message>
    <message>
        <source>{0} breaks the rules of TOSA: {1}.</source>
        <translation>{0} verstößt gegen die Regeln von TOSA: {1}.</translation>
    </message>
    <message>
        <source>Export the model again, with fixed sizes.</source>
        <translation>Exportieren Sie das Modell erneut, mit festen Größen.</translation>
    </message>
    <message>
        <source>The data of tensor {0} is in a .ptd file, which Carina does not read.</source>
        <translation>Die Daten von Tensor {0} liegen in einer .ptd-Datei, die Carina nicht liest.</translation>
    </message>
    <message>
        <source>{0} cannot run on the {1}, and the raw format leaves nothing to the CPU. {2} The rule is {3}.</source>
        <translation>{0} kann auf der {1} nicht laufen, und das Rohformat überlässt der CPU nichts. {2} Die Regel ist {3}.</translation>
    </message>
    <message>
        <source>The model has state or several subgraphs. The raw format holds one graph, and its scratch does not last.</source>
        <translation>Das Modell hat Zustand oder mehrere Teilgraphen. Das Rohformat fasst einen Graphen, und sein Arbeitsspeicher bleibt nicht erhalten.</translation>
    </message>
    <message>
        <source>&quot;b&quot;, with one shift throughout that is less than the bits of &quot;a&quot;</source>
        <translation>„b“, mit durchgehend einer Verschiebung, die kleiner ist als die Bitzahl von „a“</translation>
    </message>
    <message>
        <source>a small power of two as the factor</source>
        <translation>eine kleine Zweierpotenz als Faktor</translation>
    </message>
    <message>
        <source>The input or output {0} is constant, empty or of {1}. The raw format has only computed ones, of up to 32 bits.</source>
        <translation>Der Ein- oder Ausgang {0} ist konstant, leer oder vom Typ {1}. Das Rohformat kennt nur berechnete mit bis zu 32 Bit.</translation>
    </message>
    <message>
        <source>Export the model without it, or with a narrower type.</source>
        <translation>Exportieren Sie das Modell ohne ihn oder mit einem schmaleren Typ.</translation>
    </message>
    <message>
        <source>its operand &quot;{0}&quot; is {1} {2}</source>
        <translation>sein Operand „{0}“ ist {1} {2}</translation>
    </message>
    <message>
        <source>its operand &quot;{0}&quot; has a value out of range</source>
        <translation>sein Operand „{0}“ hat einen Wert außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>its attribute &quot;{0}&quot; is out of range</source>
        <translation>sein Attribut „{0}“ liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>its output is {0}, but its inputs and attributes give {1}</source>
        <translation>sein Ausgang ist {0}, aber seine Eingänge und Attribute ergeben {1}</translation>
    </message>
    <message>
        <source>its output is of {0}</source>
        <translation>sein Ausgang ist vom Typ {0}</translation>
    </message>
    <message>
        <source>it has {0} inputs and {1} outputs</source>
        <translation>er hat {0} Eingänge und {1} Ausgänge</translation>
    </message>
    <message>
        <source>it works on a tensor of the open shape {0}</source>
        <translation>er arbeitet auf einem Tensor der offenen Form {0}</translation>
    </message>
    <message>
        <source>The block &quot;{0}&quot; of an Ethos-U delegate is missing or damaged.</source>
        <translation>Der Block „{0}“ eines Ethos-U-Delegaten fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Compile the network again.</source>
        <translation>Kompilieren Sie das Netz erneut.</translation>
    </message>
    <message>
        <source>An NPU part has a region of {0} bytes; the limit is 2 GiB.</source>
        <translation>Ein NPU-Teil hat eine Region von {0} Bytes; die Grenze ist 2 GiB.</translation>
    </message>
    <message>
        <source>An input or output of the NPU has elements of {0} bytes. ExecuTorch takes 1, 2 or 4.</source>
        <translation>Ein Ein- oder Ausgang der NPU hat Elemente von {0} Bytes. ExecuTorch nimmt 1, 2 oder 4.</translation>
    </message>
    <message>
        <source>An input or output of {0} at offset {1} lies outside the NPU&apos;s scratch of {2} bytes.</source>
        <translation>Ein Ein- oder Ausgang von {0} am Offset {1} liegt außerhalb des NPU-Arbeitsspeichers von {2} Bytes.</translation>
    </message>
    <message>
        <source>The program refers to number {0} of its {1}, but has only {2}.</source>
        <translation>Das Programm verweist auf Nummer {0} seiner {1}, hat aber nur {2}.</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>delegates</source>
        <translation>Delegaten</translation>
    </message>
    <message>
        <source>The data &quot;{0}&quot; of an Ethos-U delegate is in another file.</source>
        <translation>Die Daten „{0}“ eines Ethos-U-Delegaten liegen in einer anderen Datei.</translation>
    </message>
    <message>
        <source>Export the program with its data inside.</source>
        <translation>Exportieren Sie das Programm mit eingebetteten Daten.</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>bytes of planned memory</source>
        <translation>Bytes geplanten Speichers</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>An Ethos-U delegate is called with {0} tensors, but was compiled for {1}.</source>
        <translation>Ein Ethos-U-Delegat wird mit {0} Tensoren aufgerufen, wurde aber für {1} kompiliert.</translation>
    </message>
    <message>
        <source>The array &quot;{0}&quot; of the raw file is missing, or has the wrong type or size.</source>
        <translation>Das Array „{0}“ der Rohdatei fehlt oder hat den falschen Typ oder die falsche Größe.</translation>
    </message>
    <message>
        <source>The raw file keeps state between inferences, which Carina cannot follow.</source>
        <translation>Die Rohdatei hält Zustand zwischen Inferenzen, dem Carina nicht folgen kann.</translation>
    </message>
    <message>
        <source>Export it to TOSA with ExecuTorch, or convert it with litert-torch, and open that file.</source>
        <translation>Exportieren Sie es mit ExecuTorch nach TOSA oder konvertieren Sie es mit litert-torch, und öffnen Sie diese Datei.</translation>
    </message>
    <message>
        <source>This is an ExecuTorch program of the format {0}. Carina reads ET12.</source>
        <translation>Dies ist ein ExecuTorch-Programm im Format {0}. Carina liest ET12.</translation>
    </message>
    <message>
        <source>Export the network again with ExecuTorch 1.0 or later, which writes TOSA 1.0.</source>
        <translation>Exportieren Sie das Netz erneut mit ExecuTorch 1.0 oder neuer, das TOSA 1.0 schreibt.</translation>
    </message>
    <message>
        <source>This is an ExecuTorch .ptd file, which holds weights and no graph.</source>
        <translation>Dies ist eine .ptd-Datei von ExecuTorch, die Gewichte und keinen Graphen enthält.</translation>
    </message>
    <message>
        <source>Open the .pte file that goes with it.</source>
        <translation>Öffnen Sie die zugehörige .pte-Datei.</translation>
    </message>
    <message>
        <source>Open a .tflite, .tosa, .pte or .circle file, or a C array.</source>
        <translation>Öffnen Sie eine .tflite-, .tosa-, .pte- oder .circle-Datei oder ein C-Array.</translation>
    </message>
    <message>
        <source>This is text, and no C array in it holds a model.</source>
        <translation>Dies ist Text, und kein C-Array darin enthält ein Modell.</translation>
    </message>
    <message>
        <source>This looks like a TOSA file from before 1.0, which has no identifier.</source>
        <translation>Dies sieht nach einer TOSA-Datei von vor 1.0 aus, die keine Kennung hat.</translation>
    </message>
    <message>
        <source>The model has the operator code {0}, which is far beyond all of TFLite&apos;s.</source>
        <translation>Das Modell hat den Operatorcode {0}, der weit über allen von TFLite liegt.</translation>
    </message>
    <message>
        <source>This TOSA file states no version, so it is from before 1.0.</source>
        <translation>Diese TOSA-Datei nennt keine Version und stammt daher von vor 1.0.</translation>
    </message>
    <message>
        <source>This is TOSA {0}. Carina reads TOSA 1.0 and later.</source>
        <translation>Dies ist TOSA {0}. Carina liest TOSA 1.0 und neuer.</translation>
    </message>
    <message>
        <source>This is a draft of TOSA {0}, which numbers its operators and types differently.</source>
        <translation>Dies ist ein Entwurf von TOSA {0}, der Operatoren und Typen anders nummeriert.</translation>
    </message>
    <message>
        <source>This is TOSA {0}, which is newer than Carina.</source>
        <translation>Dies ist TOSA {0}, das neuer ist als Carina.</translation>
    </message>
    <message>
        <source>Two tensors of one block have the name &quot;{0}&quot;.</source>
        <translation>Zwei Tensoren eines Blocks heißen „{0}“.</translation>
    </message>
    <message>
        <source>The graph uses the tensor &quot;{0}&quot;, but does not declare it.</source>
        <translation>Der Graph verwendet den Tensor „{0}“, deklariert ihn aber nicht.</translation>
    </message>
    <message>
        <source>A CLAMP lacks one of its limits.</source>
        <translation>Einem CLAMP fehlt eine seiner Grenzen.</translation>
    </message>
    <message>
        <source>The graph calls the region &quot;{0}&quot;, which it lacks.</source>
        <translation>Der Graph ruft die Region „{0}“ auf, die ihm fehlt.</translation>
    </message>
    <message>
        <source>The graph has the operator number {0}, which is far beyond all of TOSA&apos;s.</source>
        <translation>Der Graph hat die Operatornummer {0}, die weit über allen von TOSA liegt.</translation>
    </message>
    <message>
        <source>A {0} lacks its attributes, or has those of another operator.</source>
        <translation>Einem {0} fehlen seine Attribute, oder es hat die eines anderen Operators.</translation>
    </message>
    <message>
        <source>Carina reads {0} files, but does not edit or write them.</source>
        <translation>Carina liest {0}-Dateien, bearbeitet oder schreibt sie aber nicht.</translation>
    </message>
    <message>
        <source>Change the network in PyTorch, and export it again.</source>
        <translation>Ändern Sie das Netz in PyTorch und exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>{0} run on the CPU. {1}</source>
        <translation>{0} laufen auf der CPU. {1}</translation>
    </message>
    <message>
        <source>That is the choice of the file&apos;s compiler.</source>
        <translation>So hat es der Compiler der Datei entschieden.</translation>
    </message>
    <message>
        <source>{0}, version {1}</source>
        <translation>{0}, Version {1}</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Planned memory and scratch</source>
        <translation>Geplanter Speicher und Arbeitsspeicher</translation>
    </message>
    <message>
        <source>ExecuTorch takes a scratch of {0} from the firmware&apos;s temporary pool. Its planned memory, which holds the inputs and outputs, comes on top.</source>
        <translation>ExecuTorch nimmt einen Arbeitsspeicher von {0} aus dem temporären Pool der Firmware. Sein geplanter Speicher mit den Ein- und Ausgängen kommt hinzu.</translation>
    </message>
    <message>
        <source>It has no Ethos-U delegate. ExecuTorch needs {0} of planned memory.</source>
        <translation>Es hat keinen Ethos-U-Delegaten. ExecuTorch braucht {0} geplanten Speicher.</translation>
    </message>
    <message>
        <source>ExecuTorch needs {0} of planned memory, and a scratch of {1} from the firmware&apos;s temporary pool.</source>
        <translation>ExecuTorch braucht {0} geplanten Speicher und einen Arbeitsspeicher von {1} aus dem temporären Pool der Firmware.</translation>
    </message>
    <message>
        <source>None of the file&apos;s {0} Ethos-U delegates has the model&apos;s inputs and outputs.</source>
        <translation>Keiner der {0} Ethos-U-Delegaten der Datei hat die Ein- und Ausgänge des Modells.</translation>
    </message>
    <message>
        <source>A .pte does not keep the graph that it was compiled from.</source>
        <translation>Eine .pte bewahrt den Graphen nicht auf, aus dem sie kompiliert wurde.</translation>
    </message>
    <message>
        <source>Export the network again with carina_npu.use_in_executorch, which can keep each part&apos;s .tosa file.</source>
        <translation>Exportieren Sie das Netz erneut mit carina_npu.use_in_executorch, das die .tosa-Datei jedes Teils aufbewahren kann.</translation>
    </message>
    <message>
        <source>{0} model (*{1})</source>
        <translation>{0}-Modell (*{1})</translation>
    </message>
    <message>
        <source>The raw file is truncated or damaged: its zip archive cannot be read.</source>
        <translation>Die Rohdatei ist abgeschnitten oder beschädigt: Ihr Zip-Archiv lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This NPU is slow at products of two activations. The {0} would be at least twice as quick at {1}.</source>
        <translation>Diese NPU ist bei Produkten zweier Aktivierungen langsam. Der {0} wäre bei {1} mindestens doppelt so schnell.</translation>
    </message>
    <message>
        <source>Pin them to the CPU, if the firmware has the CMSIS-NN kernels.</source>
        <translation>Legen Sie sie auf die CPU fest, wenn die Firmware die CMSIS-NN-Kernel hat.</translation>
    </message>
    <message>
        <source>{0} differs: {1}, at {2}.</source>
        <translation>{0} weicht ab: {1}, bei {2}.</translation>
    </message>
    <message>
        <source>Carina cannot compute the integer model&apos;s &quot;{0}&quot;.</source>
        <translation>Carina kann „{0}“ des Ganzzahlmodells nicht berechnen.</translation>
    </message>
    <message>
        <source>Measuring accuracy</source>
        <translation>Genauigkeit wird gemessen</translation>
    </message>
    <message>
        <source>The integer model&apos;s input does not suit this data, which loses much before the first operator.</source>
        <translation>Die Eingabe des Ganzzahlmodells passt nicht zu diesen Daten, die schon vor dem ersten Operator viel verlieren.</translation>
    </message>
    <message>
        <source>Measuring ranges</source>
        <translation>Wertebereiche werden gemessen</translation>
    </message>
    <message>
        <source>The metadata entry {0} is damaged.</source>
        <translation>Der Metadateneintrag {0} ist beschädigt.</translation>
    </message>
    <message>
        <source>Fitting weights</source>
        <translation>Gewichte werden angepasst</translation>
    </message>
    <message>
        <source>Give the float model first, and then its integer version as it was before compiling.</source>
        <translation>Geben Sie zuerst das Float-Modell an, dann seine Ganzzahlfassung vor dem Kompilieren.</translation>
    </message>
    <message>
        <source>These are not a float TFLite model and an integer one.</source>
        <translation>Dies sind nicht ein Float- und ein Ganzzahlmodell in TFLite.</translation>
    </message>
    <message>
        <source>The two models have different inputs.</source>
        <translation>Die beiden Modelle haben verschiedene Eingaben.</translation>
    </message>
    <message>
        <source>The integer model has nothing like the output &quot;{0}&quot;.</source>
        <translation>Das Ganzzahlmodell hat nichts, was der Ausgabe „{0}“ entspricht.</translation>
    </message>
    <message>
        <source>The two models have no operator in common.</source>
        <translation>Die beiden Modelle haben keinen Operator gemeinsam.</translation>
    </message>
    <message>
        <source>The model has state, control flow or several signatures, and Carina calibrates only plain graphs.</source>
        <translation>Das Modell hat Zustand, Kontrollfluss oder mehrere Signaturen, und Carina kalibriert nur einfache Graphen.</translation>
    </message>
    <message>
        <source>Export one signature, with its loops unrolled and its state as inputs and outputs.</source>
        <translation>Exportieren Sie eine Signatur, mit entrollten Schleifen und dem Zustand als Ein- und Ausgaben.</translation>
    </message>
    <message>
        <source>{0} has no integer kernel, so it stays in float and runs on the CPU.</source>
        <translation>{0} hat keinen Ganzzahl-Kernel, bleibt daher in Float und läuft auf der CPU.</translation>
    </message>
    <message>
        <source>The model converts from int8 to int16. The NPU, TFLite Micro and current LiteRT run that, but TensorFlow 2.19 does not.</source>
        <translation>Das Modell wandelt von int8 in int16. Die NPU, TFLite Micro und das aktuelle LiteRT führen das aus, TensorFlow 2.19 aber nicht.</translation>
    </message>
    <message>
        <source>An output joins scores with much larger values, such as boxes. It is int16, since int8 would lose the scores.</source>
        <translation>Eine Ausgabe verbindet Scores mit viel größeren Werten, etwa Boxen. Sie ist int16, da int8 die Scores verlöre.</translation>
    </message>
    <message>
        <source>For int8 outputs, end the model before they are joined.</source>
        <translation>Für int8-Ausgaben beenden Sie das Modell, bevor sie verbunden werden.</translation>
    </message>
    <message>
        <source>Choosing ranges</source>
        <translation>Wertebereiche werden gewählt</translation>
    </message>
    <message>
        <source>Carina cannot run {0}: {1}.</source>
        <translation>Carina kann {0} nicht ausführen: {1}.</translation>
    </message>
    <message>
        <source>End the model before that operator.</source>
        <translation>Beenden Sie das Modell vor diesem Operator.</translation>
    </message>
    <message>
        <source>Its range is too narrow, and cuts values off.</source>
        <translation>Sein Wertebereich ist zu eng und schneidet Werte ab.</translation>
    </message>
    <message>
        <source>Its channels are off by a constant, as with a wrong bias.</source>
        <translation>Seine Kanäle weichen um eine Konstante ab, wie bei einem falschen Bias.</translation>
    </message>
    <message>
        <source>Its error comes from its weights, and not from its output&apos;s steps.</source>
        <translation>Sein Fehler kommt von den Gewichten, nicht von den Stufen der Ausgabe.</translation>
    </message>
    <message>
        <source>Nearly all its values lie in {0}% of its range, as when an outlier has set that.</source>
        <translation>Fast alle Werte liegen in {0} % seines Wertebereichs, wie wenn ein Ausreißer diesen bestimmt hat.</translation>
    </message>
    <message>
        <source>Choosing layers for int16</source>
        <translation>Schichten für int16 werden gewählt</translation>
    </message>
    <message>
        <source>Quantize it on your own data: drop a folder of pictures or a .npy on the window, or use `carina quantize`.</source>
        <translation>Quantisieren Sie es mit Ihren Daten: Ziehen Sie einen Bilderordner oder eine .npy auf das Fenster, oder verwenden Sie `carina quantize`.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Samples run in the simulator: {0}.</source>
        <translation>Im Simulator ausgeführte Beispiele: {0}.</translation>
    </message>
    <message>
        <source>Samples run: {0}.</source>
        <translation>Ausgeführte Beispiele: {0}.</translation>
    </message>
    <message>
        <source>{0} The top class is right for {1}.</source>
        <translation>{0} Die beste Klasse stimmt bei {1}.</translation>
    </message>
    <message>
        <source>The output&apos;s signal is {0} over its error, on {1} samples that calibration did not use.</source>
        <translation>Das Signal der Ausgabe liegt {0} über ihrem Fehler, auf {1} Beispielen, die die Kalibrierung nicht verwendet hat.</translation>
    </message>
    <message>
        <source>The output&apos;s signal is {0} over its error, on {1} samples.</source>
        <translation>Das Signal der Ausgabe liegt {0} über ihrem Fehler, auf {1} Beispielen.</translation>
    </message>
    <message>
        <source>{0} The top class is right for {1}, and in float for {2}.</source>
        <translation>{0} Die beste Klasse stimmt bei {1}, in Float bei {2}.</translation>
    </message>
    <message>
        <source>{0} The top class is the float model&apos;s for {1}.</source>
        <translation>{0} Die beste Klasse ist bei {1} die des Float-Modells.</translation>
    </message>
    <message>
        <source>{0} is most to blame, with {1} of the error.</source>
        <translation>{0} hat mit {1} den größten Anteil am Fehler.</translation>
    </message>
    <message>
        <source>Quantizing has cost this model much of its accuracy. {0}</source>
        <translation>Die Quantisierung hat dieses Modell viel Genauigkeit gekostet. {0}</translation>
    </message>
    <message>
        <source>Preview as int8, before calibration</source>
        <translation>Vorschau als int8, vor der Kalibrierung</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Top classes</source>
        <translation>Beste Klassen</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>Float-Modell</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Signal over error, by operator</source>
        <translation>Signal zu Fehler, je Operator</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>Aufgelaufen</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>{0} names {1} classes, but the model has {2}.</source>
        <translation>{0} nennt {1} Klassen, aber das Modell hat {2}.</translation>
    </message>
    <message>
        <source>{0} holds no samples.</source>
        <translation>{0} enthält keine Beispiele.</translation>
    </message>
    <message>
        <source>{0} has the shape {1}, but the input &quot;{2}&quot; has {3}.</source>
        <translation>{0} hat die Form {1}, aber die Eingabe „{2}“ hat {3}.</translation>
    </message>
    <message>
        <source>Give an array with the input&apos;s shape, and the samples along its first axis.</source>
        <translation>Geben Sie ein Array mit der Form der Eingabe und den Beispielen entlang der ersten Achse an.</translation>
    </message>
    <message>
        <source>Data is a .npy or .npz file, a JPEG or PNG picture, or a folder of pictures.</source>
        <translation>Daten sind eine .npy- oder .npz-Datei, ein JPEG- oder PNG-Bild oder ein Bilderordner.</translation>
    </message>
    <message>
        <source>The model has no input to give data to.</source>
        <translation>Das Modell hat keine Eingabe für Daten.</translation>
    </message>
    <message>
        <source>The mean and the deviation need one value each, or one for each of the {0} channels. No deviation may be 0.</source>
        <translation>Mittelwert und Abweichung brauchen je einen Wert, oder einen für jeden der {0} Kanäle. Keine Abweichung darf 0 sein.</translation>
    </message>
    <message>
        <source>The folder {0} holds no JPEG or PNG pictures.</source>
        <translation>Der Ordner {0} enthält keine JPEG- oder PNG-Bilder.</translation>
    </message>
    <message>
        <source>{0} cannot be the input of this model, which takes {1} in {2} inputs, and not one picture.</source>
        <translation>{0} kann nicht die Eingabe dieses Modells sein, das {1} in {2} Eingaben nimmt und nicht ein Bild.</translation>
    </message>
    <message>
        <source>Give a .npy or .npz file.</source>
        <translation>Geben Sie eine .npy- oder .npz-Datei an.</translation>
    </message>
    <message>
        <source>The model does not say how its pixels are scaled, so they are taken as they are, from 0 to 255.</source>
        <translation>Das Modell sagt nicht, wie seine Pixel skaliert sind; sie werden daher unverändert genommen, von 0 bis 255.</translation>
    </message>
    <message>
        <source>Give the mean and the deviation that it was trained with, such as 127.5 and 127.5 for -1 to 1.</source>
        <translation>Geben Sie Mittelwert und Abweichung des Trainings an, etwa 127.5 und 127.5 für -1 bis 1.</translation>
    </message>
    <message>
        <source>{0} holds {1} arrays, but the model has {2} inputs.</source>
        <translation>{0} enthält {1} Arrays, aber das Modell hat {2} Eingaben.</translation>
    </message>
    <message>
        <source>Give a .npz file with one array for each input, in their order or under their names.</source>
        <translation>Geben Sie eine .npz-Datei mit einem Array je Eingabe an, in deren Reihenfolge oder unter deren Namen.</translation>
    </message>
    <message>
        <source>The arrays of {0} hold different numbers of samples: {1} and {2}.</source>
        <translation>Die Arrays von {0} enthalten verschieden viele Beispiele: {1} und {2}.</translation>
    </message>
    <message>
        <source>{0} has {1} labels, but there are {2} samples.</source>
        <translation>{0} hat {1} Labels, aber es gibt {2} Beispiele.</translation>
    </message>
    <message>
        <source>The labels of {0} are not the names or numbers of the model&apos;s {1} classes, so no accuracy is given.</source>
        <translation>Die Labels von {0} sind nicht die Namen oder Nummern der {1} Klassen des Modells; daher wird keine Genauigkeit angegeben.</translation>
    </message>
    <message>
        <source>Give a list of the classes&apos; names.</source>
        <translation>Geben Sie eine Liste der Klassennamen an.</translation>
    </message>
    <message>
        <source>Sample {0} of {1} holds NaN or infinity.</source>
        <translation>Beispiel {0} von {1} enthält NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>Remove that sample, or mend the code that made it.</source>
        <translation>Entfernen Sie dieses Beispiel, oder berichtigen Sie den Code, der es erzeugt hat.</translation>
    </message>
    <message>
        <source>The picture {0} cannot be read: {1}.</source>
        <translation>Das Bild {0} lässt sich nicht lesen: {1}.</translation>
    </message>
    <message>
        <source>Remove it, or save it again as a JPEG or PNG.</source>
        <translation>Entfernen Sie es, oder speichern Sie es erneut als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>it has {0} by {1} pixels, and the limit is 120 million in all</source>
        <translation>es hat {0} mal {1} Pixel, und die Grenze sind insgesamt 120 Millionen</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>Carina cannot give data to a tensor of {0}.</source>
        <translation>Carina kann einem Tensor vom Typ {0} keine Daten geben.</translation>
    </message>
    <message>
        <source>The data runs from {0} to {1}, which is far from the range of the input &quot;{2}&quot;, {3} to {4}.</source>
        <translation>Die Daten reichen von {0} bis {1}, weit weg vom Wertebereich der Eingabe „{2}“, {3} bis {4}.</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Modell wird ausgeführt</translation>
    </message>
    <message>
        <source>Carina does not run the CPU kernels of a .pte.</source>
        <translation>Carina führt die CPU-Kernel einer .pte nicht aus.</translation>
    </message>
    <message>
        <source>Run one of its parts, as a .tosa or a raw file.</source>
        <translation>Führen Sie einen ihrer Teile aus, als .tosa oder als Rohdatei.</translation>
    </message>
    <message>
        <source>A compiled model keeps none of its inner tensors.</source>
        <translation>Ein kompiliertes Modell behält keinen seiner inneren Tensoren.</translation>
    </message>
    <message>
        <source>Run the model that it was compiled from.</source>
        <translation>Führen Sie das Modell aus, aus dem es kompiliert wurde.</translation>
    </message>
    <message>
        <source>There is no tensor {0} or no sample {1}: the model has {2} tensors, and the data {3} samples.</source>
        <translation>Es gibt keinen Tensor {0} oder kein Beispiel {1}: Das Modell hat {2} Tensoren, die Daten {3} Beispiele.</translation>
    </message>
    <message>
        <source>The model does not compute tensor {0}.</source>
        <translation>Das Modell berechnet den Tensor {0} nicht.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a number, or numbers with commas between them.</source>
        <translation>„{0}“ ist weder eine Zahl noch eine Liste von Zahlen mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>{0} has too few samples to hold some out for a test.</source>
        <translation>{0} hat zu wenige Beispiele, um einige für einen Test zurückzuhalten.</translation>
    </message>
    <message>
        <source>Give a hundred or more.</source>
        <translation>Geben Sie hundert oder mehr an.</translation>
    </message>
    <message>
        <source>{1} more findings of the kind &quot;{0}&quot; are not listed.</source>
        <translation>{1} weitere Befunde der Art „{0}“ sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>{0} operators run in float between quantized ones, starting with {1}.</source>
        <translation>{0} Operatoren rechnen zwischen quantisierten in Float, beginnend mit {1}.</translation>
    </message>
    <message>
        <source>The output of {0} spans {1}, between layers that span {2} and {3}.</source>
        <translation>Die Ausgabe von {0} umfasst {1}, zwischen Schichten mit {2} und {3}.</translation>
    </message>
    <message>
        <source>If an outlier has set that range, small values are lost in it. Measure the accuracy against the float model.</source>
        <translation>Hat ein Ausreißer diesen Bereich bestimmt, gehen kleine Werte darin verloren. Messen Sie die Genauigkeit gegen das Float-Modell.</translation>
    </message>
    <message>
        <source>{0} puts input {1}, of range {2}, on one scale with values of range {3}. That leaves it only {4} of the levels.</source>
        <translation>{0} bringt Eingabe {1} mit dem Bereich {2} auf eine Skala mit Werten des Bereichs {3}. Ihr bleiben so nur {4} der Stufen.</translation>
    </message>
    <message>
        <source>The size of the output of {0} is known only while the model runs: its shape is {1}. Memory and cycles leave it out, and all that takes its size from it.</source>
        <translation>Die Größe der Ausgabe von {0} steht erst zur Laufzeit fest: Ihre Form ist {1}. Speicher und Zyklen lassen sie aus, ebenso alles, dessen Größe von ihr abhängt.</translation>
    </message>
    <message>
        <source>a name of letters, digits, dots and underscores</source>
        <translation>ein Name aus Buchstaben, Ziffern, Punkten und Unterstrichen</translation>
    </message>
    <message>
        <source>a 32-bit address on a 16-byte boundary, such as 0x3AB7B000</source>
        <translation>eine 32-Bit-Adresse auf einer 16-Byte-Grenze, etwa 0x3AB7B000</translation>
    </message>
    <message>
        <source>flashed if there is a model_address, and else linked, openmv or delegate</source>
        <translation>flashed, wenn es eine model_address gibt, sonst linked, openmv oder delegate</translation>
    </message>
    <message>
        <source>The number of arrays, {1}, is not the number of the model&apos;s inputs, {0}.</source>
        <translation>Die Zahl der Arrays, {1}, entspricht nicht der Zahl der Modelleingaben, {0}.</translation>
    </message>
    <message>
        <source>Carina cannot read this file as a model: it lacks the identifier TFL3, CIR0, TOSA or ET12.</source>
        <translation>Carina kann diese Datei nicht als Modell lesen: Ihr fehlt die Kennung TFL3, CIR0, TOSA oder ET12.</translation>
    </message>
    <message>
        <source>This is not a float model: Carina quantizes TFLite models whose activations are all floats.</source>
        <translation>Dies ist kein Float-Modell: Carina quantisiert TFLite-Modelle, deren Aktivierungen alle Float sind.</translation>
    </message>
    <message>
        <source>The constant &quot;{0}&quot; holds a value that is infinite or NaN.</source>
        <translation>Die Konstante „{0}“ enthält einen unendlichen Wert oder NaN.</translation>
    </message>
    <message>
        <source>The tensor &quot;{0}&quot; is infinite or NaN on this data.</source>
        <translation>Der Tensor „{0}“ wird mit diesen Daten unendlich oder NaN.</translation>
    </message>
    <message>
        <source>{0} run on the CPU for one reason. Take {1}: {2}</source>
        <translation>{0} laufen aus demselben Grund auf der CPU. Zum Beispiel {1}: {2}</translation>
    </message>
    <message>
        <source>The NPU works on channels in groups of up to 16, so {0} channels are padded to {1}. This affects {2}.</source>
        <translation>Die NPU verarbeitet Kanäle in Gruppen von bis zu 16, daher werden {0} Kanäle auf {1} aufgefüllt. Das betrifft {2}.</translation>
    </message>
    <message>
        <source>No schedule is small enough.</source>
        <translation>Kein Ablaufplan ist klein genug.</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer channels at the peak.</source>
        <translation>Geben Sie dem Modell eine kleinere Eingabe oder weniger Kanäle an der Spitze.</translation>
    </message>
    <message>
        <source>The model can end before {0}, and keep every trained layer.</source>
        <translation>Das Modell kann vor {0} enden und behält jede trainierte Schicht.</translation>
    </message>
    <message>
        <source>The model can end {0} operators early, and keep every trained layer. It loses {1}.</source>
        <translation>Das Modell kann {0} Operatoren früher enden und behält jede trainierte Schicht. Es verliert {1}.</translation>
    </message>
    <message>
        <source>As int8 it would take about {0} of SRAM, {1} of flash and an estimated {2} on the NPU, with {3} on the CPU.</source>
        <translation>Als int8 bräuchte es etwa {0} SRAM, {1} Flash und geschätzt {2} auf der NPU, mit {3} auf der CPU.</translation>
    </message>
    <message>
        <source>{0} The same holds for at least {1} other operators.</source>
        <translation>{0} Dasselbe gilt für mindestens {1} weitere Operatoren.</translation>
    </message>
    <message>
        <source>At the peak it needs {0}:</source>
        <translation>An der Spitze braucht es {0}:</translation>
    </message>
    <message>
        <source>The peak is at {0}, where it needs {1}:</source>
        <translation>Die Spitze liegt bei {0}, wo es {1} braucht:</translation>
    </message>
    <message>
        <source>– {0} for {1}</source>
        <translation>– {0} für {1}</translation>
    </message>
    <message>
        <source>It saves {0}.</source>
        <translation>Das spart {0}.</translation>
    </message>
    <message>
        <source>It costs {0}.</source>
        <translation>Das kostet {0}.</translation>
    </message>
    <message>
        <source>It saves {0}, and costs {1}.</source>
        <translation>Das spart {0} und kostet {1}.</translation>
    </message>
    <message>
        <source>Compiled with this change, the model fits.</source>
        <translation>Mit dieser Änderung kompiliert, passt das Modell.</translation>
    </message>
    <message>
        <source>Compiled with this change, the model fits. {0}</source>
        <translation>Mit dieser Änderung kompiliert, passt das Modell. {0}</translation>
    </message>
    <message>
        <source>{0} Carina compiled the change to find out.</source>
        <translation>{0} Carina hat die Änderung dafür kompiliert.</translation>
    </message>
    <message>
        <source>{0} That is an estimate.</source>
        <translation>{0} Das ist eine Schätzung.</translation>
    </message>
    <message>
        <source>The log is from another compiled model: the board ran {0} with the id {1}, and this one has the id {2}.</source>
        <translation>Das Protokoll stammt von einem anderen kompilierten Modell: Das Board führte {0} mit der ID {1} aus, dieses hat die ID {2}.</translation>
    </message>
    <message>
        <source>Use the model file of the bundle that the board ran, or the same settings as for that bundle.</source>
        <translation>Verwenden Sie die Modelldatei des Pakets, das auf dem Board lief, oder dieselben Einstellungen wie für jenes Paket.</translation>
    </message>
    <message>
        <source>The self-test&apos;s line in this log is cut short or garbled.</source>
        <translation>Die Zeile des Selbsttests in diesem Protokoll ist abgeschnitten oder verstümmelt.</translation>
    </message>
    <message>
        <source>Capture it again, whole and on one line.</source>
        <translation>Zeichnen Sie sie erneut auf, vollständig und in einer Zeile.</translation>
    </message>
    <message>
        <source>The log has no line from a self-test.</source>
        <translation>Das Protokoll enthält keine Zeile eines Selbsttests.</translation>
    </message>
    <message>
        <source>Call the bundle&apos;s self-test on the board, and capture the line that starts with &quot;carina self-test:&quot;.</source>
        <translation>Rufen Sie den Selbsttest des Pakets auf dem Board auf, und zeichnen Sie die Zeile auf, die mit „carina self-test:“ beginnt.</translation>
    </message>
    <message>
        <source>Failed. The model in the board&apos;s memory is not the one that was compiled.</source>
        <translation>Fehlgeschlagen. Das Modell im Speicher des Boards ist nicht das kompilierte.</translation>
    </message>
    <message>
        <source>Flash it again, and check its address or its section.</source>
        <translation>Flashen Sie es erneut, und prüfen Sie seine Adresse oder seine Sektion.</translation>
    </message>
    <message>
        <source>Failed. The model could not be set up.</source>
        <translation>Fehlgeschlagen. Das Modell ließ sich nicht einrichten.</translation>
    </message>
    <message>
        <source>Check that the driver is initialised, with its fast memory if the model has a cache, and that TFLite Micro, if it is used, has the Ethos-U kernel.</source>
        <translation>Prüfen Sie, dass der Treiber initialisiert ist, bei einem Modell mit Cache samt schnellem Speicher, und dass TFLite Micro, falls verwendet, den Ethos-U-Kernel hat.</translation>
    </message>
    <message>
        <source>Failed. The inference ended with an error.</source>
        <translation>Fehlgeschlagen. Die Inferenz endete mit einem Fehler.</translation>
    </message>
    <message>
        <source>Check that the model is compiled for this NPU, and that the NPU can reach the model and the arena.</source>
        <translation>Prüfen Sie, dass das Modell für diese NPU kompiliert ist und dass die NPU Modell und Arena erreicht.</translation>
    </message>
    <message>
        <source>Failed. Output {0} differs from the simulator&apos;s.</source>
        <translation>Fehlgeschlagen. Ausgabe {0} weicht von der des Simulators ab.</translation>
    </message>
    <message>
        <source>Failed. The result of NPU call {0} differs from the simulator&apos;s.</source>
        <translation>Fehlgeschlagen. Das Ergebnis von NPU-Aufruf {0} weicht von dem des Simulators ab.</translation>
    </message>
    <message>
        <source>Failed, with the cause &quot;{0}&quot;.</source>
        <translation>Fehlgeschlagen, mit der Ursache „{0}“.</translation>
    </message>
    <message>
        <source>Check the data cache and the driver&apos;s memory mode, and then run the board tests to find the setting at fault.</source>
        <translation>Prüfen Sie den Datencache und den Speichermodus des Treibers, und führen Sie dann die Board-Tests aus, um die fehlerhafte Einstellung zu finden.</translation>
    </message>
    <message>
        <source>Of the {0} runs in the log, {1} failed.</source>
        <translation>Von den {0} Läufen im Protokoll sind {1} fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Not checked. The model ran, but none of its results can be compared bit for bit.</source>
        <translation>Nicht geprüft. Das Modell lief, aber keines seiner Ergebnisse lässt sich bitgenau vergleichen.</translation>
    </message>
    <message>
        <source>Passed. Every result that was compared is the simulator&apos;s.</source>
        <translation>Bestanden. Jedes verglichene Ergebnis gleicht dem des Simulators.</translation>
    </message>
    <message>
        <source>One operator was not checked, since the CPU&apos;s kernels may differ in the last bit.</source>
        <translation>Ein Operator wurde nicht geprüft, da die Kernel der CPU im letzten Bit abweichen können.</translation>
    </message>
    <message>
        <source>{0} operators were not checked, since the CPU&apos;s kernels may differ in the last bit.</source>
        <translation>{0} Operatoren wurden nicht geprüft, da die Kernel der CPU im letzten Bit abweichen können.</translation>
    </message>
    <message>
        <source>Passed. The board computes what the simulator did.</source>
        <translation>Bestanden. Das Board berechnet dasselbe wie der Simulator.</translation>
    </message>
    <message>
        <source>No cycles were counted. The self-test needs the driver&apos;s pmu_ethosu.h on its include path, and a counter that nothing else resets.</source>
        <translation>Es wurden keine Zyklen gezählt. Der Selbsttest braucht pmu_ethosu.h des Treibers im Include-Pfad und einen Zähler, den nichts anderes zurücksetzt.</translation>
    </message>
    <message>
        <source>The log also has a garbled line, which was passed over.</source>
        <translation>Das Protokoll enthält außerdem eine verstümmelte Zeile, die übergangen wurde.</translation>
    </message>
    <message>
        <source>The board takes as long as estimated</source>
        <translation>Das Board braucht so lange wie geschätzt</translation>
    </message>
    <message>
        <source>The board takes {0}% more time than estimated</source>
        <translation>Das Board braucht {0} % mehr Zeit als geschätzt</translation>
    </message>
    <message>
        <source>The board takes {0}% less time than estimated</source>
        <translation>Das Board braucht {0} % weniger Zeit als geschätzt</translation>
    </message>
    <message>
        <source>NPU time at {0} MHz</source>
        <translation>NPU-Zeit bei {0} MHz</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>The model keeps the NPU&apos;s commands or weights in another file.</source>
        <translation>Das Modell hält die Befehle oder Gewichte der NPU in einer anderen Datei.</translation>
    </message>
    <message>
        <source>The file leaves the place of tensor {0} to TFLite Micro, so it cannot run without it.</source>
        <translation>Die Datei überlässt den Platz von Tensor {0} TFLite Micro und kann daher nicht ohne es laufen.</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or compile its original again.</source>
        <translation>Verwenden Sie TFLite Micro, oder kompilieren Sie das Original erneut.</translation>
    </message>
    <message>
        <source>Longest time</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Schedule for</source>
        <translation>Ablaufplan für</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Abgeschaltet</translation>
    </message>
    <message>
        <source>The {0} slowest of {1} operators</source>
        <translation>Die {0} langsamsten von {1} Operatoren</translation>
    </message>
    <message>
        <source>The model on every board, as a preview in int8</source>
        <translation>Das Modell auf jedem Board, als Vorschau in int8</translation>
    </message>
    <message>
        <source>The model on every board</source>
        <translation>Das Modell auf jedem Board</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>Nicht kompilierbar</translation>
    </message>
    <message>
        <source>The tensor arena is {0}. With no runtime, it holds only the planned tensors.</source>
        <translation>Die Tensor-Arena hat {0}. Ohne Laufzeit enthält sie nur die geplanten Tensoren.</translation>
    </message>
    <message>
        <source>Of the tensor arena, {0} are planned tensors, and TFLite Micro takes {1}.</source>
        <translation>Von der Tensor-Arena sind {0} geplante Tensoren, und TFLite Micro belegt {1}.</translation>
    </message>
    <message>
        <source>In the arena, {0} are work buffers for {1} on the CPU.</source>
        <translation>In der Arena sind {0} Arbeitspuffer für {1} auf der CPU.</translation>
    </message>
    <message>
        <source>It is {0} over the SRAM budget of {1}.</source>
        <translation>Es liegt {0} über dem SRAM-Budget von {1}.</translation>
    </message>
    <message>
        <source>It is {0} over the flash budget of {1}.</source>
        <translation>Es liegt {0} über dem Flash-Budget von {1}.</translation>
    </message>
    <message>
        <source>It takes an estimated {0}, which is {1} over the limit of {2}.</source>
        <translation>Es braucht geschätzt {0} und liegt damit {1} über dem Limit von {2}.</translation>
    </message>
    <message>
        <source>Carina cannot estimate all of this file&apos;s time, so it cannot hold it to a limit.</source>
        <translation>Carina kann nicht die ganze Laufzeit dieser Datei schätzen und sie daher an keinem Limit messen.</translation>
    </message>
    <message>
        <source>TFLite Micro needs fixed sizes, but the size of the output of {0} depends on the data.</source>
        <translation>TFLite Micro braucht feste Größen, aber die Größe der Ausgabe von {0} hängt von den Daten ab.</translation>
    </message>
    <message>
        <source>It takes under 1% of the {0} budget.</source>
        <translation>Es belegt weniger als 1 % des {0}-Budgets.</translation>
    </message>
    <message>
        <source>It leaves {0} of the {1} budget free.</source>
        <translation>Vom {1}-Budget bleiben {0} frei.</translation>
    </message>
    <message>
        <source>By the estimate, it leaves {0} of the time limit.</source>
        <translation>Nach der Schätzung bleiben {0} des Zeitlimits.</translation>
    </message>
    <message>
        <source>Choose a board or set a budget, to learn whether it fits.</source>
        <translation>Wählen Sie ein Board oder ein Budget, um zu erfahren, ob es passt.</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Zu langsam</translation>
    </message>
    <message>
        <source>The time includes {0} on the CPU, for which the estimate is rough.</source>
        <translation>Die Zeit enthält {0} auf der CPU, wofür die Schätzung grob ist.</translation>
    </message>
    <message>
        <source>Carina finds no schedule that needs less than {0}.</source>
        <translation>Carina findet keinen Ablaufplan, der weniger als {0} braucht.</translation>
    </message>
    <message>
        <source>The smallest schedule that Carina finds needs {0}.</source>
        <translation>Der kleinste Ablaufplan, den Carina findet, braucht {0}.</translation>
    </message>
    <message>
        <source>A .pte is a program for ExecuTorch, and cannot run without it.</source>
        <translation>Eine .pte ist ein Programm für ExecuTorch und läuft nicht ohne es.</translation>
    </message>
    <message>
        <source>Compile the .tosa file of the network instead.</source>
        <translation>Kompilieren Sie stattdessen die .tosa-Datei des Netzes.</translation>
    </message>
    <message>
        <source>With no runtime the whole model must be on the NPU, but the CPU is left with {0}.</source>
        <translation>Ohne Laufzeit muss das ganze Modell auf der NPU laufen, aber der CPU bleibt {0}.</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or edit the model so that it lacks those operators.</source>
        <translation>Verwenden Sie TFLite Micro, oder entfernen Sie diese Operatoren aus dem Modell.</translation>
    </message>
    <message>
        <source>With no runtime the NPU must compute every output, but {0} is a constant.</source>
        <translation>Ohne Laufzeit muss die NPU jede Ausgabe berechnen, aber {0} ist eine Konstante.</translation>
    </message>
    <message>
        <source>Use TFLite Micro, or export the model without that output.</source>
        <translation>Verwenden Sie TFLite Micro, oder exportieren Sie das Modell ohne diese Ausgabe.</translation>
    </message>
    <message>
        <source>Compiling the board tests</source>
        <translation>Board-Tests werden kompiliert</translation>
    </message>
    <message>
        <source>Simulating the self-test</source>
        <translation>Selbsttest wird simuliert</translation>
    </message>
    <message>
        <source>Every result comes from the CPU&apos;s kernels or out of a loop or a branch, so a sound board may differ from the simulator in the last bit.</source>
        <translation>Jedes Ergebnis stammt aus den Kerneln der CPU, einer Schleife oder einer Verzweigung, daher kann ein intaktes Board im letzten Bit vom Simulator abweichen.</translation>
    </message>
    <message>
        <source>The simulator cannot run it: {0}</source>
        <translation>Der Simulator kann es nicht ausführen: {0}</translation>
    </message>
    <message>
        <source>--require-npu is not met, with {0} of {1} operators on the CPU.</source>
        <translation>--require-npu ist nicht erfüllt: {0} von {1} Operatoren laufen auf der CPU.</translation>
    </message>
    <message>
        <source>There are few samples to calibrate on: {0}. Other data may fall outside their ranges.</source>
        <translation>Es gibt nur wenige Stichproben zum Kalibrieren: {0}. Andere Daten können außerhalb ihrer Bereiche liegen.</translation>
    </message>
    <message>
        <source>A .pte is a program for ExecuTorch, and there is no firmware bundle for it.</source>
        <translation>Eine .pte ist ein Programm für ExecuTorch; dafür gibt es kein Firmware-Paket.</translation>
    </message>
    <message>
        <source>No firmware bundle is written. It needs {0} bytes of SRAM, and the budget is {1}.</source>
        <translation>Es wird kein Firmware-Paket geschrieben. Es braucht {0} Byte SRAM, und das Budget beträgt {1}.</translation>
    </message>
    <message>
        <source>{0} cannot be compared, since one side has no figure for it.</source>
        <translation>{0} lässt sich nicht vergleichen, da einer Seite dieser Wert fehlt.</translation>
    </message>
    <message>
        <source>{0} has grown by {1}, from {2} to {3}. The tolerance is {4}.</source>
        <translation>{0} ist um {1} gewachsen, von {2} auf {3}. Die Toleranz beträgt {4}.</translation>
    </message>
    <message>
        <source>The SRAM</source>
        <translation>Das SRAM</translation>
    </message>
    <message>
        <source>The flash</source>
        <translation>Der Flash</translation>
    </message>
    <message>
        <source>The estimated time</source>
        <translation>Die geschätzte Zeit</translation>
    </message>
    <message>
        <source>--{0} takes {1}, not {2}.</source>
        <translation>--{0} erwartet {1}, nicht {2}.</translation>
    </message>
    <message>
        <source>Size, Performance or Fastest</source>
        <translation>Size, Performance oder Fastest</translation>
    </message>
    <message>
        <source>tflite or raw</source>
        <translation>tflite oder raw</translation>
    </message>
    <message>
        <source>tflite-micro or none</source>
        <translation>tflite-micro oder none</translation>
    </message>
    <message>
        <source>0, 1, 2 or 3</source>
        <translation>0, 1, 2 oder 3</translation>
    </message>
    <message>
        <source>a power of two of 16 or more</source>
        <translation>eine Zweierpotenz ab 16</translation>
    </message>
    <message>
        <source>TFLite has no builtin operator called {0}.</source>
        <translation>TFLite hat keinen eingebauten Operator namens {0}.</translation>
    </message>
    <message>
        <source>There is no optimisation called {0}.</source>
        <translation>Es gibt keine Optimierung namens {0}.</translation>
    </message>
    <message>
        <source>The project&apos;s entry &quot;{0}&quot; is missing or has a wrong value.</source>
        <translation>Der Projekteintrag „{0}“ fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>A project has no entry called &quot;{0}&quot;.</source>
        <translation>Ein Projekt hat keinen Eintrag namens „{0}“.</translation>
    </message>
    <message>
        <source>This is not a project: its JSON is nested too deeply.</source>
        <translation>Dies ist kein Projekt: Sein JSON ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This is not a project, which is JSON in UTF-8: {0}.</source>
        <translation>Dies ist kein Projekt, denn ein solches ist JSON in UTF-8: {0}.</translation>
    </message>
    <message>
        <source>A project&apos;s name ends in .carina, and {0} does not.</source>
        <translation>Der Name eines Projekts endet auf .carina, {0} aber nicht.</translation>
    </message>
    <message>
        <source>A project names its model&apos;s file, and this model is not saved yet.</source>
        <translation>Ein Projekt nennt die Datei seines Modells, und dieses Modell ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>A project cannot hold a name that is not UTF-8.</source>
        <translation>Ein Projekt kann keinen Namen enthalten, der nicht UTF-8 ist.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a tolerance.</source>
        <translation>„{0}“ ist keine Toleranz.</translation>
    </message>
    <message>
        <source>Write a share such as 5%, or an amount such as {0}.</source>
        <translation>Geben Sie einen Anteil wie 5% oder eine Menge wie {0} an.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time.</source>
        <translation>„{0}“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Write one with its unit, such as 10ms, 0.5s or 250us.</source>
        <translation>Geben Sie sie mit Einheit an, etwa 10ms, 0.5s oder 250us.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a whole number of 0 or more.</source>
        <translation>„{0}“ ist keine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>This board&apos;s memory can be arranged another way.</source>
        <translation>Der Speicher dieses Boards lässt sich anders aufteilen.</translation>
    </message>
    <message>
        <source>Choose the board &quot;{0}&quot; ({1}).</source>
        <translation>Wählen Sie das Board „{0}“ ({1}).</translation>
    </message>
    <message>
        <source>This system&apos;s memory can be arranged another way.</source>
        <translation>Der Speicher dieses Systems lässt sich anders aufteilen.</translation>
    </message>
    <message>
        <source>Choose the memory mode {0}, and set the firmware&apos;s driver to it.</source>
        <translation>Wählen Sie den Speichermodus {0}, und stellen Sie den Treiber der Firmware darauf ein.</translation>
    </message>
    <message>
        <source>Another schedule keeps within the limits.</source>
        <translation>Ein anderer Ablaufplan hält die Grenzen ein.</translation>
    </message>
    <message>
        <source>No single change is enough, but these together are.</source>
        <translation>Keine einzelne Änderung genügt, aber diese zusammen genügen.</translation>
    </message>
    <message>
        <source>Looking for a change that works</source>
        <translation>Eine wirksame Änderung wird gesucht</translation>
    </message>
    <message>
        <source>No cut that keeps the trained layers makes it run here.</source>
        <translation>Kein Schnitt, der die trainierten Schichten behält, macht es hier lauffähig.</translation>
    </message>
    <message>
        <source>No schedule, cut, stripped edge or memory mode of this target is enough.</source>
        <translation>Kein Ablaufplan, Schnitt, entfernter Float-Rand oder Speichermodus dieses Ziels genügt.</translation>
    </message>
    <message>
        <source>{0} The least SRAM that any of them needs is {1}.</source>
        <translation>{0} Das wenigste SRAM, das eines davon braucht, ist {1}.</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer channels at the peak. Or try it on every board.</source>
        <translation>Geben Sie dem Modell eine kleinere Eingabe oder weniger Kanäle an der Spitze. Oder probieren Sie es auf jedem Board aus.</translation>
    </message>
    <message>
        <source>Give the model fewer weights. Or try it on every board.</source>
        <translation>Geben Sie dem Modell weniger Gewichte. Oder probieren Sie es auf jedem Board aus.</translation>
    </message>
    <message>
        <source>Give the model a smaller input, or fewer layers. Or try it on every board.</source>
        <translation>Geben Sie dem Modell eine kleinere Eingabe oder weniger Schichten. Oder probieren Sie es auf jedem Board aus.</translation>
    </message>
    <message>
        <source>Let the NPU take the pinned operators.</source>
        <translation>Überlassen Sie die an die CPU gebundenen Operatoren der NPU.</translation>
    </message>
    <message>
        <source>Trying every board</source>
        <translation>Alle Boards werden ausprobiert</translation>
    </message>
    <message>
        <source>{0} holds complex numbers, and data must be real.</source>
        <translation>{0} enthält komplexe Zahlen, Daten müssen aber reell sein.</translation>
    </message>
    <message>
        <source>{0} of 32-bit values with a multiplier</source>
        <translation>{0} über 32-Bit-Werte mit einem Multiplikator</translation>
    </message>
    <message>
        <source>the planned memory and scratch that other steps need</source>
        <translation>geplanten Speicher und Arbeitsspeicher, den andere Schritte brauchen</translation>
    </message>
</context>
</TS>
