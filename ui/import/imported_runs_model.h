#pragma once

#include "ui/import/import_preview.h"
#include "ui/import/naming_panel.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QIcon>
#include <QStyle>

namespace benchscope {

/// Runs that have been read and not yet stored: each can be left out, named and corrected. The corrections lie on top
/// of what was read, so they hold for the same runs in any later reading.
class ImportedRunsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPreview(std::shared_ptr<const ImportPreview> preview);
    /// What is typed in a cell outranks them.
    void setNames(ImportNames names);
    /// No rows stand for all, also those of later readings. An empty value takes the parameter away.
    void setParam(const std::vector<int>& rows, const QString& key, const QString& value);

    [[nodiscard]] Runs tickedRuns() const;
    [[nodiscard]] int tickedCount() const;
    /// The names that were given, if the user wants runs once more that the study has.
    [[nodiscard]] Params labelsOfCopies() const;
    /// The first text that was typed for a figure of a ticked run and is none.
    [[nodiscard]] std::optional<QString> falseFigure() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    /// Those up to `Figure` can be edited.
    enum class Kind { Name, Param, Figure, Metric, Content, Source };
    using Column = std::pair<Kind, QString>;
    using Corrections = std::map<Column, QString>;

    void findColumns();
    [[nodiscard]] const Run& runAt(int row) const { return m_preview->runs[static_cast<std::size_t>(row)]; }
    [[nodiscard]] bool isKnown(int row) const { return m_preview->likeness.isKnown[static_cast<std::size_t>(row)]; }
    [[nodiscard]] bool isTicked(int row) const { return m_ticks.value(m_preview->keys[row], !isKnown(row)); }
    [[nodiscard]] Corrections correctionsOf(int row) const;
    [[nodiscard]] Params paramsOf(int row) const;
    [[nodiscard]] QString textOf(int row, const Column& column, bool exact) const;

    std::shared_ptr<const ImportPreview> m_preview = std::make_shared<ImportPreview>();
    ImportNames m_names;
    std::vector<Column> m_columns;
    QIcon m_warningIcon = QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning);

    /// By the keys of the runs.
    QHash<QString, bool> m_ticks;
    QHash<QString, Corrections> m_corrections;
    Corrections m_forAll;
    QStringList m_addedKeys;
};

} // namespace benchscope
