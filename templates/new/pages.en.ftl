error-not-a-paper = there is no paper { $name }; give one of { $papers }, or a width and a height such as 6x9in or 152x229mm
error-paper-past-limit = the paper { $name } is past the limit: a side has { $least } to { $most } mm
