"""Every sentence that a student sees or hears, in one folder for each language."""
