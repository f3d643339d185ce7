#pragma once

#include "ui/document/study_document.h"
#include "ui/runs/run_rows.h"
#include "ui/views/table_model.h"

#include <QIcon>

namespace benchscope {

/// Shows `RunRows`. A tick or an edit goes to the study, and comes back with the next rows.
class RunsModel : public TableModel {
    Q_OBJECT
public:
    explicit RunsModel(StudyDocument& study) : m_study(study) {}

    void setRows(RunRows rows, const QList<QColor>& colours);
    [[nodiscard]] qint64 idAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)).id; }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// Changes all selected runs, if the cell's own is among them.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    bool setFigure(qint64 id, const QString& metric, const QString& text);

    StudyDocument& m_study;
    std::vector<RunRows::Column> m_columns;
    std::vector<RunRows::Row> m_rows;
    QStringList m_keys;
    QList<QIcon> m_dots;
};

} // namespace benchscope
