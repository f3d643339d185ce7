#pragma once

#include "app/commands.h"
#include "app/console.h"
#include "core/models/locks.h"

namespace benchscope {

/// Reads one option after another into fields, and keeps the first fault.
class OptionReader {
public:
    explicit OptionReader(const QCommandLineParser& arguments) : m_arguments(arguments) {}

    void require(const QStringList& names);
    /// For commands that take no PATH.
    void refuseOtherWords();

    // An option that was not given leaves its field as it is.
    void read(const QString& name, double& field);
    void read(const QString& name, int& field);
    /// Each use of the option may hold several numbers, with commas between them.
    void read(const QString& name, std::vector<int>& field);
    /// `keys` are in the order of the enumeration.
    template <typename Enumeration>
    void read(const QString& name, const QStringList& keys, Enumeration& field) {
        field = static_cast<Enumeration>(choice(name, keys).value_or(static_cast<int>(field)));
    }
    void readServer(int& version);
    /// `--server`, `--statement` and `--plan`.
    void read(StatementCase& statement);

    [[nodiscard]] const Result<void>& outcome() const { return m_outcome; }

private:
    void fail(const QString& cause);
    int wholeNumber(const QString& name, const QString& text);
    std::optional<int> choice(const QString& name, const QStringList& keys);

    const QCommandLineParser& m_arguments;
    Result<void> m_outcome;
};

[[nodiscard]] QCommandLineOption serverOption();
/// `--server`, `--statement` and `--plan`.
[[nodiscard]] QList<QCommandLineOption> statementOptions();

/// The body of a command that prints what `make` returns, in the format that was asked for.
[[nodiscard]] decltype(Command::run) printing(Result<Printout> (*make)(const QCommandLineParser&, const Task&));

} // namespace benchscope
