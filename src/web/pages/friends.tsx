export { FriendsPage as default } from '../online/entry/FriendsPage.tsx';
