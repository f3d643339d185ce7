#include "app/commands.h"
#include "app/input_options.h"
#include "core/charts/catalogue.h"
#include "core/data/text.h"
#include "ui/export/exporter.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

template <typename T>
Result<std::optional<T>> oneOf(const QCommandLineParser& arguments, const QString& option,
                               const QMap<QString, T>& choices) {
    if (!arguments.isSet(option)) {
        return std::nullopt;
    }
    if (const auto found = choices.find(arguments.value(option).toLower()); found != choices.end()) {
        return *found;
    }
    return badInput(fill(Tr::tr("--%1 must be one of: %2"), option, choices.keys().join(", ")));
}

Result<PictureOptions> pictureOptions(const QCommandLineParser& arguments) {
    const auto theme = TRY(oneOf<Theme>(arguments, "theme", {{"light", Theme::light()}, {"dark", Theme::dark()}}));
    const auto scale = TRY(numberOption(arguments, "scale"));

    QMap<QString, Preset> presets;
    for (const Preset& preset : picturePresets()) {
        presets[preset.name] = preset;
    }

    PictureOptions picture;
    picture.preset = TRY(oneOf(arguments, "preset", presets));
    const double usualScale = picture.preset ? picture.preset->scale : picture.scale;
    picture.scale = scale.value_or(arguments.isSet("size") ? 1 : usualScale);
    picture.theme = theme.value_or(picture.theme);
    if (arguments.isSet("size")) {
        const auto match = QRegularExpression(R"(^(\d{1,6})[xX×](\d{1,6})$)").match(arguments.value("size"));
        if (!match.hasMatch()) {
            return badInput(Tr::tr("--size needs a width and a height, such as 1200x500"));
        }
        picture.size = {match.captured(1).toInt(), match.captured(2).toInt()};
    }
    return picture;
}

Result<ChartOptions> chartOptions(const QCommandLineParser& arguments) {
    const QMap<QString, Scale> scales{{"log", Scale::Log}, {"linear", Scale::Linear}};
    ChartOptions options{
        .fits = !arguments.isSet("no-fits"), .metric = arguments.value("y"), .baseline = arguments.value("baseline")};
    options.flame.search = arguments.value("search");
    options.xScale = TRY(oneOf(arguments, "x-scale", scales));
    options.yScale = TRY(oneOf(arguments, "y-scale", scales));
    options.budgetMs = TRY(chosenBudgetMs(arguments));
    options.stallTps = TRY(chosenStallTps(arguments));
    return options;
}

Result<ExitStatus> exportInputs(const QCommandLineParser& arguments, const Task& task) {
    ExportRequest request{.path = arguments.value("output"), .chart = arguments.value("chart")};
    if (request.path.isEmpty()) {
        return badInput(Tr::tr("name the file to write, with -o FILE"));
    }
    if (request.chart.isEmpty() && arguments.isSet("x")) {
        request.chart = "explore";
    }
    request.picture = TRY(pictureOptions(arguments));
    request.options = TRY(chartOptions(arguments));

    const bool withDetail = TRY(needsDetail(request.path, request.chart));
    const Roles roles{arguments.value(arguments.isSet("by") ? "by" : "colour"), arguments.value("baseline"),
                      arguments.value("x")};
    Imported imported = TRY(readAll(arguments.positionalArguments(), arguments, task,
                                    withDetail ? Study::Detail::Load : Study::Detail::Skip, roles));

    const Roles named = declaredRoles(refsOf(imported.runs));
    request.options.x = roles.x.isEmpty() ? QString() : named.x;
    request.options.colourBy = roles.by.isEmpty() ? QString() : named.by;
    request.options.styles = SeriesStyles(imported.runs);
    request.runs = std::move(imported.runs);
    request.inputs = imported.files;

    TRY(exportFile(request, task));
    return ExitStatus::Done;
}

} // namespace

Command exportCommand() {
    QStringList kinds;
    std::ranges::transform(chartKinds(), std::back_inserter(kinds), &ChartKind::name);
    const QList<QCommandLineOption> options{
        {{"o", "output"},
         Tr::tr("The file to write: .png, .svg, .pdf, .csv, .html, .txt, .md, .json, .folded, .sh or .toml."),
         "FILE"},
        {"chart", fill(Tr::tr("One of %1; or report, for a PDF of the whole report."), kinds.join(", ")), "KIND"},
        {"preset", Tr::tr("What a picture is for: mail, slide or paper."), "NAME"},
        {"size", Tr::tr("A picture's width and height in pixels, such as 1200x500."), "WxH"},
        {"scale", Tr::tr("Multiplies a PNG's pixels: 1 with --size, or else the preset's own or 2."), "FACTOR"},
        {"theme", Tr::tr("light (the default) or dark."), "THEME"},
        {"x", Tr::tr("The parameter along the x axis of the explore chart."), "PARAM"},
        {"y", Tr::tr("The metric along the y axis of a sweep."), "METRIC"},
        {"x-scale", Tr::tr("log or linear, for sweeps."), "SCALE"},
        {"y-scale", Tr::tr("log or linear, for sweeps."), "SCALE"},
        {"by", Tr::tr("The parameter whose values are compared, such as variant."), "PARAM"},
        {"colour", Tr::tr("The parameter that is compared, and gives the explore chart its colours."), "PARAM"},
        {"baseline", Tr::tr("The series that the others are divided by, in the explore chart."), "LABEL"},
        {"search", Tr::tr("Marks these functions in the flame graph; a whole name adds its cost along the sweep."),
         "TEXT"},
        {"no-fits", Tr::tr("Leave out the dashed fitted curves.")},
        {"budget", Tr::tr("Mark how many partitions, or which rate, keep the latency within this time, such as 2ms."),
         "TIME"},
        stallOption()};
    return {
        .name = "export",
        .synopsis = "PATH... [--chart KIND] -o FILE",
        .summary = Tr::tr(
            "Write charts, a report, mail-ready text, data, a shell script or the experiment; the extension chooses."),
        .example = "benchscope export reference:clients --chart clients -o clients.svg",
        .options = options + inputOptions(),
        .draws = true,
        .run = exportInputs};
}

} // namespace benchscope
