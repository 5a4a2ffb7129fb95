#include "cli/program_test.h"
#include "model/npy.h"
#include "model/sample.h"

#include <QRegularExpression>

using namespace carina;

class CommandLineTest : public test::ProgramTest {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void inspectsInTheSchemasSpelling() {
        const QJsonDocument document = carina("inspect net.tflite --json").json();
        QCOMPARE(document["format_version"], 1);
        QCOMPARE(document["model"]["format"], "tflite");
        QVERIFY(document["npu"].isUndefined());
        const QJsonValue subgraph = document["model"]["subgraphs"][0];
        const QJsonValue op = subgraph["operators"][1];
        QCOMPARE(op["type"], "DEPTHWISE_CONV_2D");
        QCOMPARE(op["options"]["padding"], "SAME");
        QCOMPARE(op["options"]["stride_w"], 2);
        QCOMPARE(op["options"]["dilation_h_factor"], 1);
        QCOMPARE(subgraph["tensors"][0]["shape"], QJsonValue(QJsonArray{1, 48, 48, 3}));
        QVERIFY(subgraph["tensors"][0]["quantization"]["scale"][0].toDouble() ==
                test::wideModel().subgraph(0).tensor(0).quantization.scaleAt());
        VERIFY_HAS(carina("inspect net.tflite").out, "DEPTHWISE_CONV_2D");
    }

    void doesTheMainJob() {
        QCOMPARE(carina("sample sample.tflite").status, 0);
        const Run run =
            carina("compile sample.tflite --board himax-we2 --json --report r.html --report r.json --report r.csv");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.toUtf8(), read("r.json"));
        const QJsonValue npu = run.json()["npu"];
        QCOMPARE(npu["accelerator"], "ethos-u55-64");
        QCOMPARE(npu["verdict"]["result"], "fits");
        const int operators = model::sampleModel().subgraph(0).operatorCount();
        QCOMPARE(npu["placement"].toArray().size(), operators);
        const QJsonArray findings = run.json()["findings"].toArray();
        const auto advice = std::find_if(findings.begin(), findings.end(),
                                         [](const QJsonValue& finding) { return finding["code"] == "cpu-operators"; });
        QVERIFY(advice != findings.end());
        const int onCpu = QJsonValue(*advice)["where"]["operator"].toInt();
        QCOMPARE(npu["placement"][onCpu]["device"], "cpu");
        VERIFY_HAS(npu["placement"][onCpu]["reason"].toString(), "GATHER_ND");
        QCOMPARE(read("r.csv").count('\n'), operators + 1);
        VERIFY_HAS(read("r.html"), run.json()["model"]["sha256"].toString());
        QCOMPARE(read("r.html").count("<svg"), 3);

        const QJsonValue inspected = carina("inspect output/sample_vela.tflite --board himax-we2 --json").json()["npu"];
        QCOMPARE(inspected["cycles"], npu["cycles"]);
        QCOMPARE(inspected["arena_bytes"], npu["arena_bytes"]);
        VERIFY_HAS(carina("verify sample.tflite output/sample_vela.tflite --inferences 2").out, "exactly on 2 inputs");
    }

    void dumpsAStage() {
        const Run run = carina("compile net.tflite --quiet --dump passes");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.startsWith("CONV b"), qPrintable(run.out));
        QCOMPARE(carina("compile net.tflite --dump nothing").status, 2);
    }

    void refusesBadInput() {
        write("empty.tflite", "");
        write("cut.tflite", read("net.tflite").left(900));
        write("page.tflite", "<!DOCTYPE html><html></html>");
        for (const auto& [file, cause] :
             {std::pair("empty", "is empty"), {"cut", "truncated"}, {"page", "web page"}, {"absent", "No such file"}}) {
            for (const char* command : {"inspect", "compile"}) {
                const Run run = carina(QString("%1 %2.tflite").arg(command, file));
                QCOMPARE(run.status, 1);
                VERIFY_HAS(run.err, cause);
                QVERIFY(run.out.isEmpty() && !exists("output"));
            }
        }
    }

    void tellsWrongUsageApart() {
        for (const char* words :
             {"", "frobnicate", "compile", "inspect", "verify net.tflite", "edit net.tflite out.tflite",
              "compile net.tflite --sram much", "compile net.tflite --optimise Both",
              "compile net.tflite --report r.doc", "compile net.tflite --accelerator-config ethos-u55-100",
              "compile net.tflite other/net.tflite", "compile net.tflite b.tflite --report r.html",
              "compile net.tflite --ignore-ops CONV", "compile net.tflite --max-block-dependency 4",
              "compile net.tflite --cpu-tensor-alignment 48", "compile net.tflite --cpu-tensor-alignment 8",
              "compile net.tflite --input-shape 1xbig"}) {
            const Run run = carina(words);
            QVERIFY2(run.status == 2 && !run.err.isEmpty() && !exists("output"), words);
        }
        QCOMPARE(carina("compile --help").status, 0);
        QCOMPARE(carina("compile net.tflite --accelerator-config ethos-u85-256 --verify").status, 0);
        QCOMPARE(carina("compile net.tflite --accelerator-config ethos-u85-64").status, 2);
    }

    void failsOnHardLimitsOnly() {
        const Run sram = carina("compile net.tflite --sram 2K --report why.html --firmware fw");
        QCOMPARE(sram.status, 1);
        for (const char* part :
             {"Does not fit", "The peak is at CONV_2D", "for tensor", "no schedule that needs less"}) {
            VERIFY_HAS(sram.err, part);
        }
        VERIFY_HAS(read("why.html"), "Does not fit");
        const Run flash = carina("compile net.tflite --flash 1K");
        QCOMPARE(flash.status, 1);
        VERIFY_HAS(flash.err, "over the flash budget");
        save("float.tflite", test::floatModel());
        const Run npu = carina("compile float.tflite --require-npu");
        QCOMPARE(npu.status, 1);
        QCOMPARE(npu.err.count("Quantize it"), 1);
        QVERIFY(!exists("output") && !exists("fw"));

        const Run wish = carina("compile net.tflite --arena-cache-size 2048");
        QCOMPARE(wish.status, 0);
        VERIFY_HAS(wish.err, "warning: The arena cache size");
        QCOMPARE(carina("compile net.tflite --sram 512KiB --flash 1.5M --require-npu --verify").status, 0);
    }

    void readsVendorsFilesAndSavesBoards() {
        write("vendor.ini", "\xef\xbb\xbf[System_Config.Mine] \r\ninherit=System_Config.Base\r\ncore_clock=100e6\r\n"
                            "[System_Config.Base]\r\naxi0_port=Sram\r\naxi1_port=OffChipFlash\r\nSram_clock_scale=1\r\n"
                            "OffChipFlash_clock_scale=0.1\r\nSram_burst_lenght=32\r\n");
        const QString target = " --config vendor.ini --system-config Mine --accelerator-config ethos-u55-32";
        const Run run = carina("compile net.tflite --json" + target);
        QCOMPARE(run.json()["npu"]["settings"]["clock_hz"], 100e6);
        VERIFY_HAS(run.err, "line 9");
        QVERIFY(exists("output/net_summary_Mine.csv"));

        QCOMPARE(carina("boards --save \"My Board\" --sram 300K" + target).status, 0);
        VERIFY_HAS(carina("boards").out, "my-board");
        const QJsonValue saved = carina("compile net.tflite --json --board my-board").json()["npu"];
        QCOMPARE(saved["cycles"], run.json()["npu"]["cycles"]);
        QCOMPARE(saved["settings"]["sram_bytes"], 300 * 1024);
        VERIFY_HAS(carina("compile net.tflite --board himax-w2").err, "himax-we2");
    }

    void opensCompiledFiles() {
        QCOMPARE(carina("compile net.tflite --accelerator-config ethos-u65-512").status, 0);
        const Run own = carina("inspect output/net_vela.tflite --commands --registers --memory");
        for (const char* part : {"ethos-u65-512", "DEPTHWISE", "OFM_HEIGHT_M1", "Allocations", "Carina 1."}) {
            VERIFY_HAS(own.out, part);
        }
        const Run other = carina("inspect output/net_vela.tflite --board himax-we2 --json");
        QCOMPARE(other.status, 0);
        QCOMPARE(other.json()["npu"]["accelerator"], "ethos-u65-512");
        QCOMPARE(other.json()["npu"]["verdict"]["result"], "cannot_run");
        const Run again = carina("compile output/net_vela.tflite");
        QCOMPARE(again.status, 1);
        VERIFY_HAS(again.err, "already compiled");
    }

    void verifiesAgainstTheRightModelOnly() {
        model::Model other = test::wideModel();
        model::Tensor& bias = other.subgraph(0).tensor(other.subgraph(0).op(2).inputs[2]);
        bias.data = Bytes::copyOf(std::vector<int32_t>(8, 20000));
        save("other.tflite", other);
        QCOMPARE(carina("compile net.tflite").status, 0);
        const Run wrong = carina("verify other.tflite output/net_vela.tflite --json --inferences 1");
        QCOMPARE(wrong.status, 1);
        QCOMPARE(wrong.json()["verification"]["outcome"], "differs");

        model::GraphBuilder b;
        write("in.npy", QByteArray::fromStdString(std::string(model::writeNpy(b.at(b.random({1, 48, 48, 3}))).text())));
        const Run own =
            carina("verify net.tflite output/net_vela.tflite --input in.npy --show-outputs --save-outputs .");
        QCOMPARE(own.status, 0);
        VERIFY_HAS(own.out, "Output 0, INT8 1x24x24x8");
        QVERIFY(read("output_0.npy").startsWith("\x93NUMPY"));
    }

    void findsTheLargestScoreOfEachInference() {
        model::GraphBuilder b;
        save("scores.tflite", b.finish({b.fullyConnected(b.input({1, 16}), 10)}));
        model::GraphBuilder data;
        const Bytes npy = model::writeNpy(data.at(data.random({20, 16})));
        write("in.npy", QByteArray::fromStdString(std::string(npy.text())));
        QCOMPARE(carina("compile scores.tflite").status, 0);
        const Run run = carina("verify scores.tflite output/scores_vela.tflite --input in.npy --show-outputs");
        const QRegularExpression inference(R"(Inference \d+: ([-\d ]+)\n  The largest is at index (\d+)\.)");
        int count = 0;
        for (const QRegularExpressionMatch& match : inference.globalMatch(run.out)) {
            const QStringList scores = match.captured(1).split(' ');
            QCOMPARE(scores.size(), 10);
            const auto largest = std::ranges::max_element(scores, {}, [](const QString& text) { return text.toInt(); });
            QCOMPARE(match.captured(2).toInt(), largest - scores.begin());
            ++count;
        }
        QCOMPARE(count, 20);
    }

    void sizesAnOpenInput() {
        copyCase("any_image_size");
        const Run open = carina("compile any_image_size.tflite --board himax-we2");
        QCOMPARE(open.status, 1);
        VERIFY_HAS(open.err, "--input-shape");
        const Run sized = carina("compile any_image_size.tflite --board himax-we2 --input-shape 1x24x32x3 --json");
        QCOMPARE(sized.status, 0);
        const QJsonValue main = sized.json()["model"]["subgraphs"][0];
        const QJsonValue input = main["tensors"][main["inputs"][0].toInt()];
        QCOMPARE(input["shape"], QJsonValue(QJsonArray{1, 1, 1, 3}));
        QCOMPARE(input["inferred_shape"], QJsonValue(QJsonArray{1, 24, 32, 3}));
        for (const char* command : {"inspect", "sweep", "compare"}) {
            QCOMPARE(carina(QString("%1 any_image_size.tflite --input-shape 1x24x32x3").arg(command)).status, 0);
        }
    }

    void warnsAsInspectDoes() {
        copyCase("shared_scale");
        const QJsonArray findings = carina("inspect shared_scale.tflite --json").json()["findings"].toArray();
        const QJsonValue warning = findings.first();
        QCOMPARE(warning["code"], "shared-scale");
        VERIFY_HAS(carina("compile shared_scale.tflite --board himax-we2").err, warning["message"].toString());
    }

    void putsTheVerdictBeforeTheNotes() {
        save("narrow.tflite", test::wideModel(17));
        const QString out = carina("compile narrow.tflite --board himax-we2").out;
        QVERIFY2(out.contains("Fits.") && out.indexOf("Fits.") < out.indexOf("note:"), qPrintable(out));
    }

    void editsAndShowsTheDifference() {
        save("edged.tflite", test::floatEdgedModel());
        const QJsonValue stripped =
            carina("edit edged.tflite int.tflite --strip-float-edges --json").json()["comparison"];
        QCOMPARE(stripped["totals"]["cpu_operators"], QJsonValue(QJsonObject{{"before", 2}, {"after", 0}}));
        QCOMPARE(carina("compile int.tflite --require-npu").status, 0);

        VERIFY_HAS(carina("edit net.tflite cut.tflite --end-at 1").out, "removed");
        QCOMPARE(carina("inspect cut.tflite --json").json()["model"]["subgraphs"][0]["operators"].toArray().size(), 2);
        QCOMPARE(carina("edit net.tflite cut.tflite --end-at 3").status, 1);
        QCOMPARE(carina("compile net.tflite --pin-to-cpu 1 --json").json()["npu"]["placement"][1]["device"], "cpu");
        QCOMPARE(carina("compile net.tflite --pin-to-cpu 3").status, 1);
        VERIFY_HAS(carina("compile edged.tflite --advise").err, "Carina compiled the change");
    }

    void comparesModelsAndCompiles() {
        save("other.tflite", test::wideModel(64, 1));
        VERIFY_HAS(carina("compare net.tflite other.tflite").out, "stride_w from 2 to 1");
        VERIFY_HAS(carina("compare net.tflite net.tflite").out, "0 of 3 operators differ");
        const QJsonValue goals = carina("compare net.tflite --against-optimise Size --json").json()["comparison"];
        QCOMPARE(goals["settings"][0]["after"], "Smallest");
        QVERIFY(goals["totals"]["sram_bytes"]["after"].toInt() < goals["totals"]["sram_bytes"]["before"].toInt());
        VERIFY_HAS(carina("compare net.tflite --against-pin-to-cpu 0").out, "Device from NPU to CPU");
    }

    void sweepsToPointsThatCompileReaches() {
        const QJsonValue point = carina("sweep net.tflite --json").json()["points"][0];
        const Run run = carina(QString("compile net.tflite --json --sram %1").arg(point["sram_bytes"].toInt()));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["npu"]["cycles"], point["cycles"]);
        VERIFY_HAS(carina("sweep net.tflite --accelerators all --csv").out, "\nethos-u65-512,");
    }

    void convertsToAnArrayThatCompilesAlike() {
        QCOMPARE(carina("convert net.tflite array.cc").status, 0);
        QCOMPARE(carina("compile net.tflite array.cc --report {name}.txt --threads 2").status, 0);
        QVERIFY(exists("output/net_vela.tflite") && exists("array.txt"));
        QCOMPARE(read("output/array_vela.tflite"), read("output/net_vela.tflite"));

        const Run mixed = carina("compile absent.tflite net.tflite -o some --json");
        QCOMPARE(mixed.status, 1);
        QCOMPARE(mixed.json()["reports"].toArray().size(), 1);
        QVERIFY(exists("some/net_vela.tflite"));
    }

    void standsInForVela() {
        const Run run =
            vela("--config Arm/vela.ini net.tflite --accel=ethos-u55-128 --system-config Ethos_U55_Deep_Embedded "
                 "--memory-mode Shared_Sram --optimise Performance --optimise Size --output-dir out "
                 "--tensor-allocator HillClimb --verbose-performance --show-cpu-operations "
                 "--ignore-ops DEPTHWISE_CONV_2D,ADD --output-format tflite");
        QCOMPARE(run.status, 0);
        VERIFY_HAS(run.err, "--tensor-allocator has no effect");
        VERIFY_HAS(run.out, "Operators on the CPU");
        VERIFY_HAS(read("out/net_per-layer.csv"), "\nDepthwiseConv2D,DepthwiseConv2D,CPU,");
        const QList<QByteArray> lines = read("out/net_summary_Ethos_U55_Deep_Embedded.csv").split('\n');
        QVERIFY(lines[0].startsWith("experiment,network,accelerator_configuration,") &&
                lines[0].endsWith(",cycles_total"));
        QVERIFY(lines[1].startsWith("default,net,Ethos_U55_128,Ethos_U55_Deep_Embedded,Shared_Sram,200000000.0,"));
        QCOMPARE(lines[0].count(','), 51);
        QCOMPARE(lines[1].count(','), 51);

        QCOMPARE(vela("net.tflite").status, 0);
        VERIFY_HAS(read("output/net_summary_Ethos_U55_High_End_Embedded.csv"), "Ethos_U55_256");
        QCOMPARE(vela("net.tflite --accelerator-config ethos-u65-256").status, 0);
        VERIFY_HAS(read("output/net_summary_Ethos_U65_Client_Server.csv"), "Dedicated_Sram_384KB");
        VERIFY_HAS(vela("--list-configs Arm/vela.ini").out, "--memory-mode Sram_Only");
        VERIFY_HAS(vela("net.tflite --cop-format COP2").err, "not supported");
        QCOMPARE(vela("net.tflite --output-format raw").status, 0);
        QVERIFY(exists("output/net_vela.npz"));
        QCOMPARE(vela("--supported-ops-report").status, 0);
        VERIFY_HAS(read("SUPPORTED_OPS.md"), "CONV_2D");
    }

    void takesVelasAbbreviationsAndTuning() {
        for (const char* mode : {"--mem", "--memory"}) {
            const Run run = vela(QString("net.tflite --json --acc ethos-u55-64 %1 Sram_Only --re 2000 "
                                         "--max-block-dependency 1 --cpu-tensor-alignment 64 --firmware fw")
                                     .arg(mode));
            QVERIFY2(run.status == 0 && !run.err.contains("No accelerator"), qPrintable(run.err));
            const QJsonValue settings = run.json()["npu"]["settings"];
            QCOMPARE(settings["memory_mode"], "Sram_Only");
            QCOMPARE(settings["max_block_dependency"], 1);
            QCOMPARE(settings["cpu_tensor_alignment"], 64);
        }
        VERIFY_HAS(read("fw/net_model.h"), "NET_ARENA_ALIGNMENT 64\n");
        VERIFY_HAS(vela("net.tflite").err, "warning: No accelerator is given");
    }

    void booksWeightsInSramAsVelaDoes() {
        const QJsonValue npu = vela("net.tflite --memory-mode Sram_Only --json").json()["npu"];
        const QList<QByteArray> lines = read("output/net_summary_Ethos_U55_High_End_Embedded.csv").split('\n');
        const auto cell = [&](const char* column) {
            return lines[1].split(',').at(lines[0].split(',').indexOf(column));
        };
        QCOMPARE(cell("sram_memory_used").toDouble() * 1024, npu["arena_bytes"].toDouble());
        QCOMPARE(cell("on_chip_flash_memory_used").toDouble() * 1024, npu["constant_bytes"].toDouble());
        QCOMPARE(cell("weights_storage_area"), "On-chip Flash");
    }

    void keepsAwkwardNamesInert() {
        const std::vector<std::string> names{"*/ \"\\\n#error ?\?/", "=1+1<script>x</script>",
                                             "]]></svg>\x1b[31m{{name}}", "caf\xe9"};
        model::Model model = test::modelEndingIn(model::OpCode::Custom);
        for (int i = 0; i < model.subgraph(0).tensorCount(); ++i) {
            model.subgraph(0).tensor(i).name = names[0] + names[2] + names[3];
        }
        model.subgraph(0).tensor(model.subgraph(0).op(0).outputs[0]).name = model.description = names[1];
        save("2 odd.tflite", model);
        const Run run = carina(
            "compile \"2 odd.tflite\" --operators --tensors --report r.html --report r.csv --firmware fw --force");
        QCOMPARE(run.status, 0);
        QVERIFY(!run.out.contains('\x1b'));
        const QByteArray page = read("r.html");
        QVERIFY(page.isValidUtf8() && !page.contains("<script") && page.contains("&lt;script"));
        QCOMPARE(page.count("</svg>"), page.count("<svg"));
        VERIFY_HAS(read("r.csv"), ",'=1+1");

        write("use.c", "#include \"fw/model_2_odd_model.h\"\n#include <stdio.h>\n"
                       "int main(void) { const int shape[] = MODEL_2_ODD_INPUT0_SHAPE;\n"
                       "printf(\"%s %d %c\", MODEL_2_ODD_INPUT0_NAME, shape[1], model_2_odd_model[4]);\n"
                       "return (size_t)model_2_odd_model % 16 != 0 || MODEL_2_ODD_INPUT0_SCALE <= 0; }\n");
        for (const char* language : {"c", "c++"}) {
            const Run build = execute("c++", {"-Wall", "-Wextra", "-Werror", "-x", language, "use.c",
                                              "fw/model_2_odd_model.cc", "-o", "use"});
            QVERIFY2(build.status == 0, qPrintable(build.err));
            const Run use = execute(folder_->filePath("use"), {});
            QCOMPARE(use.status, 0);
            QVERIFY(use.out.startsWith(QString::fromStdString(names[0])) && use.out.endsWith(" 16 T"));
        }
        const QByteArray resolver = read("fw/model_2_odd_resolver.h");
        for (const char* part : {"Resolver<3>", "AddEthosU()", "AddDequantize()", R"("My\042Op")"}) {
            VERIFY_HAS(resolver, part);
        }
    }

    void leavesEarlierFilesOnAFullDisk() {
        QCOMPARE(carina("compile net.tflite").status, 0);
        const QByteArray earlier = read("output/net_vela.tflite");
        // Past the size limit, the first command's writes fail, and the second is killed.
        for (const char* onSignal : {"trap '' XFSZ", "ulimit -c 0"}) {
            const QString script = QString("%1; ulimit -f 2; \"$0\" compile net.tflite --optimise Size").arg(onSignal);
            QVERIFY(execute("sh", {"-c", script, program("carina")}).status > 0);
            QCOMPARE(read("output/net_vela.tflite"), earlier);
        }
    }
};

CARINA_TEST(CommandLineTest)
#include "command_line_test.moc"
