package store

// BrowserFolder opens the files in the site's IndexedDB. After an error it can be tried again.
func BrowserFolder() (*Folder, error) {
	database, err := openIndexedDB()
	if err != nil {
		return nil, err
	}
	return &Folder{store: database}, nil
}
