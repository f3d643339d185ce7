#pragma once

#include "ui/models/model_page.h"

class QPlainTextEdit;

namespace benchscope {

/// Which of my own partitions does a query touch?
class OwnTablesPage : public ModelPage {
public:
    OwnTablesPage();

    [[nodiscard]] Job job() const override;
    [[nodiscard]] int wantedWidth() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void ask();

    QPlainTextEdit* m_ddl;
    QPlainTextEdit* m_query;
    QComboBox* m_plan = nullptr;
    QComboBox* m_build = nullptr;
    /// As they were when the user last asked. Half-typed SQL is never run.
    QString m_askedDdl;
    QString m_askedQuery;
};

} // namespace benchscope
