#pragma once

#include <QTranslator>

namespace dd {

/// The window's language. It applies for as long as this object lasts.
class Language
{
public:
    Language();
    ~Language();

    /// A code such as "de", or empty for the system's. Dates and the direction of the layout follow it, even
    /// where there is no catalogue.
    void use(const QString &code);

private:
    /// Turns the "(s)" of an English source text into a singular or a plural.
    class EnglishPlurals : public QTranslator
    {
    public:
        QString translate(const char *context, const char *source, const char *comment,
                          int count) const override;
        bool isEmpty() const override { return false; }
    };

    EnglishPlurals m_plurals;
    QTranslator m_catalogue;
};

} // namespace dd
