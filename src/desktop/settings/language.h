#pragma once

#include <QTranslator>

namespace dd {

/// Installs the window's translations and locale. They apply for as long as this object lives.
class Language
{
public:
    Language();
    ~Language();

    /// Switches to the language with a code such as "de", or to the system's if `code` is empty. Dates and
    /// the direction of the layout follow it, even where there is no translation.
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
